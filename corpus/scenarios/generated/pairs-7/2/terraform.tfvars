variable_dropped = 2
