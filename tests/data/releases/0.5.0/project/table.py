CLOCKS = {
    # ascend-soc begin clocks
    "Ascend910A": (1000, 0, 0.5),
    "Ascend910B4": (1650, 1024, 0.9),
    # ascend-soc end clocks 0d48afa0
    "Lab": (1, 2, 0.1),
}
