# yaml-language-server: $schema=../generated/schema/tables.schema.json
format: 1
sources:
  rt:
    repository: hicann/runtime
    commit: e0c2d1f5a586
    path: src/platform/platform_config, pkg_inc/platform/soc_spec.h
    note: CANN 9.2.0-beta.2.
  rt85:
    repository: hicann/runtime
    commit: c741ed4fd53c
    path: src/platform/platform_config
    note: CANN 8.5.0.
  rt.rename:
    repository: hicann/runtime
    commit: 9d41dbe400b6
    path: src/platform/platform_config/cann-dev
    note: The former names of the Ascend950 parts.
  rt.958a:
    repository: hicann/runtime
    commit: 0763051d9f2b
    path: src/platform/platform_config/cann-dev/Ascend950PR_958a.ini
  rt.mc62:
    repository: hicann/runtime
    commit: d8beaaf0955b
    path: src/platform/platform_config/MC62CM12AA.ini
  releases:
    repository: hicann/runtime
    commit: e0c2d1f5a586
    path: src/platform/platform_config
    note: Which files the folder has in releases 8.5.0, 9.0.0, 9.1.0 and 9.2.0-beta.2; for 8.1.RC1, see c81.
  c81:
    repository: leideng/CANN-8.1.RC1
    commit: 551ed27c2928
    path: Ascend/ascend-toolkit/8.1.RC1/aarch64-linux/data/platform_config
    note: A third party's copy of that toolkit.
  pt:
    repository: Ascend/pytorch
    commit: 9e73e708ab93
    path: torch_npu/csrc/core/npu/NpuVariables.{h,cpp}
  dk:
    repository: cannmirror/asc-devkit
    commit: 0da921b91aeb
    path: cmake/asc, docs, impl/utils/tiling/platform
  dk.new:
    repository: hicann/asc-devkit
    commit: 191dc89d97fb
    path: impl/utils/tiling/platform/platform_ascendc.cpp
  drv:
    repository: hicann/driver
    commit: ef377e950a32
    path: src/custom/dev_prod/user
    note: npu-smi and DCMI; the driver's names and the PCI ids.
  mc:
    repository: Ascend/mind-cluster
    commit: 22bb3d987bc0
    path: docs
    note: Generations and products.
