"""The project's own table. `ascend-soc generate` fills the rows between the markers."""

AI_CORES = {
    # ascend-soc begin cores
    "Ascend910B1": 24,
    "Ascend910B2": 24,
    "Ascend910B2C": 24,
    "Ascend910B3": 20,
    "Ascend910B4": 20,
    "Ascend910B4-1": 20,
    "Ascend910_9362": 20,
    "Ascend910_9363": 20,
    "Ascend910_9372": 20,
    "Ascend910_9381": 24,
    "Ascend910_9382": 24,
    "Ascend910_9391": 24,
    "Ascend910_9392": 24,
    # ascend-soc end cores 07912c15cf92a66b
    "Simulator": 2,
}
