variable_gone = 1
