variable_drift = 2
