ephemeral_variable = 2
