CORES = {
    # ascend-soc begin cores
    "Ascend910B4": ("SMALL", "A2", 10),
    "Ascend950PR_9579": ("SMALL", "A5", 14),
    "Ascend910_9579": ("SMALL", "A5", 14),
    # ascend-soc end cores 83b1d20f29b31872
    "Lab": ("REST", "", 2),
}
