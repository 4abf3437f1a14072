variable_dropped = 1
