by_tfvars = "tfvars"
by_json   = "tfvars"
by_option = "tfvars"
