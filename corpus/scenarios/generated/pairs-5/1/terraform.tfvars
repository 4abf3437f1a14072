trigger_variable = 1
