# yaml-language-server: $schema=../generated/schema/tables.schema.json
# The virtual slices that the driver offers. Families and SoCs name these tables under
# `slice_tables`. Sizes are nominal. Three templates on which sources conflict are left out.
# A container can have the templates that `mc.slices` lists. On A2 the driver refuses every
# other for containers (`drv.create`); elsewhere that is unknown.
# Some 64 GiB boards take the templates of the 32 GiB ones, and then give twice the memory
# (github.com/Project-HAMi/HAMi/issues/1497).
format: 1
slices:
  ascend310p3-24g:
    chip_memory_bytes: 24 GiB
    inferred: true
    for_containers: true
    source: [drv.slices, mc.slices]
    slices:
      - {template: vir01, ai_cores: 1, ai_cpus: 1, memory_bytes: 3 GiB}
      - {template: vir02, ai_cores: 2, ai_cpus: 2, memory_bytes: 6 GiB}
      - {template: vir02_1c, ai_cores: 2, ai_cpus: 1, memory_bytes: 6 GiB}
      - {template: vir04, ai_cores: 4, ai_cpus: 4, memory_bytes: 12 GiB}
      - {template: vir04_3c, ai_cores: 4, ai_cpus: 3, memory_bytes: 12 GiB}
      - {template: vir04_3c_ndvpp, ai_cores: 4, ai_cpus: 3, memory_bytes: 12 GiB}
      - {template: vir04_4c_dvpp, ai_cores: 4, ai_cpus: 4, memory_bytes: 12 GiB}
  ascend310p3-48g:
    chip_memory_bytes: 48 GiB
    inferred: true
    for_containers: true
    source: [drv.slices, mc.slices]
    slices:
      - {template: vir01, ai_cores: 1, ai_cpus: 1, memory_bytes: 6 GiB}
      - {template: vir02, ai_cores: 2, ai_cpus: 2, memory_bytes: 12 GiB}
      - {template: vir02_1c, ai_cores: 2, ai_cpus: 1, memory_bytes: 12 GiB}
      - {template: vir04, ai_cores: 4, ai_cpus: 4, memory_bytes: 24 GiB}
      - {template: vir04_3c, ai_cores: 4, ai_cpus: 3, memory_bytes: 24 GiB}
      - {template: vir04_3c_ndvpp, ai_cores: 4, ai_cpus: 3, memory_bytes: 24 GiB}
      - {template: vir04_4c_dvpp, ai_cores: 4, ai_cpus: 4, memory_bytes: 24 GiB}
  ascend910-32g:
    chip_memory_bytes: 32 GiB
    for_containers: true
    source: [drv.slices, mc.slices]
    slices:
      - {template: vir02, ai_cores: 2, ai_cpus: 1, memory_bytes: 2 GiB}
      - {template: vir04, ai_cores: 4, ai_cpus: 1, memory_bytes: 4 GiB}
      - {template: vir08, ai_cores: 8, ai_cpus: 3, memory_bytes: 8 GiB}
      - {template: vir16, ai_cores: 16, ai_cpus: 7, memory_bytes: 16 GiB}
  ascend910-16g:
    chip_memory_bytes: 16 GiB
    for_containers: true
    source: [drv.slices, mc.slices]
    slices:
      - {template: vir02, ai_cores: 2, ai_cpus: 1, memory_bytes: 1 GiB}
      - {template: vir04, ai_cores: 4, ai_cpus: 1, memory_bytes: 2 GiB}
      - {template: vir08, ai_cores: 8, ai_cpus: 3, memory_bytes: 4 GiB}
      - {template: vir16, ai_cores: 16, ai_cpus: 7, memory_bytes: 8 GiB}
  ascend910b1-64g:
    chip_memory_bytes: 64 GiB
    for_containers: false
    source: drv.slices
    slices:
      - {template: vir12_3c_32g, ai_cores: 12, ai_cpus: 3, memory_bytes: 32 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir06_1c_16g, ai_cores: 6, ai_cpus: 1, memory_bytes: 16 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir06_2c_16g, ai_cores: 6, ai_cpus: 2, memory_bytes: 16 GiB}
      - {template: vir12_3c_32g_nm, ai_cores: 12, ai_cpus: 3, memory_bytes: 32 GiB}
      - {template: vir12_4c_32g_m, ai_cores: 12, ai_cpus: 4, memory_bytes: 32 GiB}
      - {template: vir12_4c_32g, ai_cores: 12, ai_cpus: 4, memory_bytes: 32 GiB}
      # The open driver's table lacks this one.
      - {template: vir03_1c_8g, ai_cores: 3, ai_cpus: 1, memory_bytes: 8 GiB,
         for_containers: true, source: [mc.volcano, hami]}
  ascend910b4-32g:
    chip_memory_bytes: 32 GiB
    for_containers: true
    source: [drv.slices, mc.slices]
    slices:
      - {template: vir10_3c_16g, ai_cores: 10, ai_cpus: 3, memory_bytes: 16 GiB}
      - {template: vir10_4c_16g_m, ai_cores: 10, ai_cpus: 4, memory_bytes: 16 GiB}
      - {template: vir10_3c_16g_nm, ai_cores: 10, ai_cpus: 3, memory_bytes: 16 GiB}
      - {template: vir05_1c_8g, ai_cores: 5, ai_cpus: 1, memory_bytes: 8 GiB}
      - {template: vir05_2c_8g, ai_cores: 5, ai_cpus: 2, memory_bytes: 8 GiB,
         for_containers: false, source: drv.slices}
      - {template: vir10_4c_16g, ai_cores: 10, ai_cpus: 4, memory_bytes: 16 GiB,
         for_containers: false, source: drv.slices}
  ascend910b3-64g:
    chip_memory_bytes: 64 GiB
    for_containers: false
    source: drv.slices
    slices:
      - {template: vir10_3c_32g, ai_cores: 10, ai_cpus: 3, memory_bytes: 32 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir05_1c_16g, ai_cores: 5, ai_cpus: 1, memory_bytes: 16 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir05_2c_16g, ai_cores: 5, ai_cpus: 2, memory_bytes: 16 GiB}
      - {template: vir10_3c_32g_nm, ai_cores: 10, ai_cpus: 3, memory_bytes: 32 GiB}
      - {template: vir10_4c_32g_m, ai_cores: 10, ai_cpus: 4, memory_bytes: 32 GiB}
      - {template: vir10_4c_32g, ai_cores: 10, ai_cpus: 4, memory_bytes: 32 GiB}
  ascend910_9381-64g:
    chip_memory_bytes: 64 GiB
    inferred: true
    source: drv.slices
    slices:
      - {template: vir06_2c_16g, ai_cores: 6, ai_cpus: 2, memory_bytes: 16 GiB}
      - {template: vir06_1c_16g, ai_cores: 6, ai_cpus: 1, memory_bytes: 16 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir12_3c_32g_nm, ai_cores: 12, ai_cpus: 3, memory_bytes: 32 GiB}
      - {template: vir12_4c_32g_m, ai_cores: 12, ai_cpus: 4, memory_bytes: 32 GiB}
      - {template: vir12_3c_32g, ai_cores: 12, ai_cpus: 3, memory_bytes: 32 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir12_4c_32g, ai_cores: 12, ai_cpus: 4, memory_bytes: 32 GiB}
      - {template: vir24_6c_64g, ai_cores: 24, ai_cpus: 6, memory_bytes: 64 GiB}
  ascend910_9363-32g:
    chip_memory_bytes: 32 GiB
    inferred: true
    source: drv.slices
    slices:
      - {template: vir05_1c_8g, ai_cores: 5, ai_cpus: 1, memory_bytes: 8 GiB}
      - {template: vir05_2c_8g, ai_cores: 5, ai_cpus: 2, memory_bytes: 8 GiB}
      - {template: vir10_3c_16g_nm, ai_cores: 10, ai_cpus: 3, memory_bytes: 16 GiB}
      - {template: vir10_4c_16g_m, ai_cores: 10, ai_cpus: 4, memory_bytes: 16 GiB}
      - {template: vir10_3c_16g, ai_cores: 10, ai_cpus: 3, memory_bytes: 16 GiB}
      - {template: vir10_4c_16g, ai_cores: 10, ai_cpus: 4, memory_bytes: 16 GiB}
  ascend910_9362-64g:
    chip_memory_bytes: 64 GiB
    inferred: true
    source: drv.slices
    slices:
      - {template: vir05_1c_16g, ai_cores: 5, ai_cpus: 1, memory_bytes: 16 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir05_2c_16g, ai_cores: 5, ai_cpus: 2, memory_bytes: 16 GiB}
      - {template: vir10_3c_32g_nm, ai_cores: 10, ai_cpus: 3, memory_bytes: 32 GiB}
      - {template: vir10_4c_32g_m, ai_cores: 10, ai_cpus: 4, memory_bytes: 32 GiB}
      - {template: vir10_3c_32g, ai_cores: 10, ai_cpus: 3, memory_bytes: 32 GiB,
         for_containers: true, source: [drv.slices, mc.slices]}
      - {template: vir10_4c_32g, ai_cores: 10, ai_cpus: 4, memory_bytes: 32 GiB}
      - {template: vir20_6c_64g, ai_cores: 20, ai_cpus: 6, memory_bytes: 64 GiB}
  ascend950pr_9599-128g:
    chip_memory_bytes: 128 GiB
    inferred: true
    source: drv.slices
    slices:
      - {template: vir16_7c_60g, ai_cores: 16, ai_cpus: 7, memory_bytes: 60 GiB}
      - {template: vir08_3c_30g, ai_cores: 8, ai_cpus: 3, memory_bytes: 30 GiB}
      - {template: vir04_1c_15g, ai_cores: 4, ai_cpus: 1, memory_bytes: 15 GiB}
  ascend950pr_9589-128g:
    chip_memory_bytes: 128 GiB
    inferred: true
    source: drv.slices
    slices:
      - {template: vir04_1c_15g, ai_cores: 4, ai_cpus: 1, memory_bytes: 15 GiB}
  ascend950pr_9579-128g:
    chip_memory_bytes: 128 GiB
    inferred: true
    source: drv.slices
    slices:
      - {template: vir14_5c_60g, ai_cores: 14, ai_cpus: 5, memory_bytes: 60 GiB}
      - {template: vir07_2c_30g, ai_cores: 7, ai_cpus: 2, memory_bytes: 30 GiB}
  ascend950pr_957b-112g:
    chip_memory_bytes: 112 GiB
    inferred: true
    source: drv.slices
    slices:
      - {template: vir14_5c_52g, ai_cores: 14, ai_cpus: 5, memory_bytes: 52 GiB}
      - {template: vir07_2c_26g, ai_cores: 7, ai_cpus: 2, memory_bytes: 26 GiB}
