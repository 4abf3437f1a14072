trigger_variable = 2
