# yaml-language-server: $schema=../generated/schema/tables.schema.json
format: 1
sources:
  rt:
    repository: hicann/runtime
    commit: e0c2d1f5a586
    path: src/platform/platform_config, pkg_inc/platform/soc_spec.h
    note: CANN 9.2.0-beta.2.
    folders:
      cann: [Ascend031, Ascend035, Ascend310B, Ascend310P, Ascend910, Ascend910B, Ascend910_93]
      cann-dev: [Ascend350, Ascend950]
      kirin: [Kirin9030, KirinX90]
      kirin-dev: [KirinDev0000, KirinDev0001, KirinDev0002, KirinDev0003]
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
  rt.958d:
    repository: hicann/runtime
    commit: e55657f4fe59
    path: src/platform/platform_config/cann-dev/Ascend950PR_958d.ini
  releases:
    repository: hicann/runtime
    commit: e0c2d1f5a586
    path: src/platform/platform_config
    note: Which files the folder has in releases 8.5.0, 9.0.0, 9.1.0 and 9.2.0-beta.2; for 8.1.RC1, in leideng/CANN-8.1.RC1.
  c81:
    repository: leideng/CANN-8.1.RC1
    commit: 551ed27c2928
    path: Ascend/ascend-toolkit/8.1.RC1/aarch64-linux/data/platform_config
    note: A third party's copy of that toolkit.
  pt:
    repository: Ascend/pytorch
    commit: 9e73e708ab93
    path: torch_npu/csrc/core/npu/NpuVariables.h, torch_npu/csrc/core/npu/NpuVariables.cpp
  pt.9361:
    repository: Ascend/pytorch
    commit: e428008c0739
    path: torch_npu/csrc/core/npu/NpuVariables.h, torch_npu/csrc/core/npu/NpuVariables.cpp
    note: The commit that gave code 255 to Ascend910_9362 in place of Ascend910_9361.
  dk:
    repository: cannmirror/asc-devkit
    commit: 0da921b91aeb
    path: cmake/asc, docs, impl/utils/tiling/platform
  dk85:
    repository: cannmirror/asc-devkit
    commit: fb2021fb9a33
    path: branch 8.5.0
    note: The macro __CCE_AICORE__. It lists the Ascend950's under arch 3101.
  dk.new:
    repository: hicann/asc-devkit
    commit: 191dc89d97fb
    path: impl/utils/tiling/platform/platform_ascendc.cpp
  drv:
    repository: hicann/driver
    commit: ef377e950a32
    path: src/custom/dev_prod/user
    note: npu-smi and DCMI; the driver's names.
  drv.products:
    repository: hicann/driver
    commit: ef377e950a32
    path: src/custom/dev_prod/user/dcmi/dcmi_inner/src/dcmi_product_judge.c,
      src/custom/dev_prod/user/dcmi/dcmi_init/src/dcmi_init_basic.c, docs/en/Ascend_910B_DCMI_API
    note: The products that npu-smi names, and the chip of each.
  drv.pci:
    repository: hicann/driver
    commit: ef377e950a32
    path: src/sdk_driver/comm/pcie, src/sdk_driver/vascend/dvt.h
    note: PCI ids.
  drv.slices:
    repository: hicann/driver
    commit: ef377e950a32
    path: src/sdk_driver/vascend/dvt.c, src/custom/dev_prod/user/dcmi/dcmi_inner/src/dcmi_inner_info_get.c
    note: Virtual slices.
  mc:
    repository: Ascend/mind-cluster
    commit: 22bb3d987bc0
    path: docs, component
    note: Generations and products. The word A5 is in its code, not in its docs.
  mc.slices:
    repository: Ascend/mind-cluster
    commit: 22bb3d987bc0
    path: docs, component
    note: Virtual slices.
  va:
    repository: vllm-project/vllm-ascend
    commit: 182b75ea84ff
    path: docs, setup.py, .github/workflows/schedule_image_build_and_push.yaml
    note: Products, and its own names and image tags for the families.
  va.soc:
    repository: vllm-project/vllm-ascend
    commit: 2f1aed98ccdb
    path: setup.py, Dockerfile.a3, vllm_ascend/envs.py
    note: Release 0.11.0, whose builds record a SoC.
  va.960:
    repository: pypi.org/project/vllm-ascend
    commit: 0.35.0rc1
    path: vllm_ascend/device/hardware.py
    note: The published wheel.
  npuir:
    repository: Ascend/AscendNPU-IR
    commit: 52f96a130
    path: bishengir/include/bishengir/Dialect/HACC/Targets/NPUTargetSpec.td
  a6:
    repository: HaoZhang1024/simpler
    commit: bbd8083ac955
    path: tests/fdwic/a6_dsv41_scheduler/doc/a6-env-reprot.md
    note: A third party's report of one machine.
  a6.buffers:
    repository: HaoZhang1024/simpler
    commit: 6715d0b0221d
    path: tests/fdwic/a6_dsv41_scheduler/doc/a6-environment.zh-CN.md
    note: A later report of the same third party.
  drv.create:
    repository: hicann/driver
    commit: ef377e950a32
    path: src/custom/dev_prod/user/dcmi/dcmi_interface/src/dcmi_virtual_intf.c
    note: The slices that the driver refuses for containers.
  img:
    repository: Ascend/cann-container-image
    commit: c5a67b3a747b
    path: cann/*/Dockerfile
    note: Image tags and packages.
  opbase:
    repository: hicann/opbase
    commit: aa3cd74b7f6d
    path: src/nnopbase/composite_op/aclnn_engine/op_kernel_lib.cpp
  dep:
    repository: pypi.org/project/ascend-deployer
    commit: 26.0.0
    path: module_utils/common_info.py
    note: The published wheel; a PCI id.
  pto:
    repository: hw-native-sys/pto-isa
    commit: b4efa3a3fa6c
    path: tests/npu/a6r2/src/st/testcase/CMakeLists.txt
  pto.a6:
    repository: hw-native-sys/pto-isa
    commit: 3186c381bd49
    path: tests/npu/a6/src/st/testcase/CMakeLists.txt
  prof:
    repository: Ascend/msopprof
    commit: d6c29dfa6a2e
    path: csrc/op_profiling/profiling/simulator/data_parse/sim_defs.h,
      csrc/op_profiling/profiling/device/data_visualize/data_visualize_const.h
    note: The two tables of clocks in the vendor's profiler.
  diag:
    repository: mindie-agent/diagnostics
    commit: 9a6b266efe05
    path: tests/fixtures/mindie_sim/npu-smi-a2-common.txt, tests/fixtures/mindie_sim/npu-smi-a3-common.txt
    note: A third party's captures of npu-smi.
  tl.9362:
    repository: JasonLee-03/tilelang-ascend
    commit: a40016e4ebc4
    path: examples/gqa/perf_tuning/microbench_peak_iter6.py
    note: A user's runs of the profiler.
  dk.m510:
    repository: cannmirror/asc-devkit
    commit: 0da921b91aeb
    path: tools/build/asc_op_compile_base/adapter/ascendc_compile_v220.py
  dk.limits:
    repository: cannmirror/asc-devkit
    commit: 0da921b91aeb
    path: impl/basic_api/utils/kernel_utils_constants.h
  dk.names:
    repository: cannmirror/asc-devkit
    commit: 0da921b91aeb
    path: tools/build/asc_op_compile_base/c_api/asc_platform.h
  ot.arch:
    repository: hicann/ops-transformer
    commit: d8ace19df06a
    path: cmake/npu_arch.cmake
  hccl:
    repository: hicann/hccl
    commit: 09300b70df9a
    path: src/common/dev_type.cc
  rt.flags:
    repository: hicann/runtime
    commit: 681ef7610df1
    path: src/acl/utils/cann_info_utils.cpp, src/platform/platform_info.cpp
    note: On Ascend910, Ascend310P and Ascend310B, the runtime reads a flag that the platform file lacks as no.
  dp.710:
    repository: Ascend/ascend-device-plugin
    commit: 63e19257ba4e
    path: the commit's own changes
    note: The commit that renames Ascend710 to Ascend310P.
  oam:
    repository: hicann/oam-tools
    commit: ea0ce91e3a32
    path: README_en.md
  img.310b:
    repository: Ascend/ascend-docker-image
    commit: 3b95fce62e1f
    path: ascend-infer-310b/README.md
  va.names:
    repository: vllm-project/vllm-ascend
    commit: 9bf964cb4b
    path: setup.py, .github/workflows
    note: Read at each tag from 0.12.0rc1 to this one, 0.25.1rc1.
  dk.vadd:
    repository: cannmirror/asc-devkit
    commit: 42692fd472e7
    path: impl/c_api/instr_impl/npu_arch_3510/vector_compute_impl/asc_add_impl.h
  gs:
    repository: gpustack/gpustack
    commit: c2ebd70c7f57
    path: tests/detectors/npu_smi/test_npu_smi.py
    note: A third party's capture of npu-smi.
  opcom:
    repository: Ascend/msopcom
    commit: 113d282e4655
    path: csrc/runtime/inject_helpers/KernelContext.h
  mc.volcano:
    repository: Ascend/mind-cluster
    commit: 22bb3d987bc0
    path: component/ascend-for-volcano/plugin/factory.go
    note: The scheduler offers the slice `vir03_1c_8g`, which the open driver's table lacks.
  hami:
    repository: Project-HAMi/HAMi
    commit: 4707fb02c91c
    path: charts/hami
    note: It has the slice `vir03_1c_8g` for the Ascend910B2.
  ob.96:
    repository: hicann/opbase
    commit: 313b0146bf9d
    path: src/nnopbase/individual_op/executor/indv_collecter.cpp
  va.028:
    repository: pypi.org/project/vllm-ascend
    commit: 0.28.0rc1
    path: vllm_ascend/device/hardware.py
    note: The published sdist.
