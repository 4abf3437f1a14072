by_auto   = "auto"
by_file   = "auto"
by_option = "auto"
