replicas = 2
region   = "south"
replicas = 3
