variable_drift = 1
