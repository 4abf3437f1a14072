ephemeral_variable = 1
