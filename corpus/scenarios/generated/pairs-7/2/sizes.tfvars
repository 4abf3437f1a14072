variable_gone = 2
