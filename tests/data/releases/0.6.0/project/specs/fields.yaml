# yaml-language-server: $schema=../generated/schema/tables.schema.json
format: 1
fields:
  - name: soc
    type: soc
    description: The SoC; unknown in a family's record.
    vendor: version.SoC_version
    stated_by: []
  - name: family
    type: family
    description: The family, by CANN's short name.
    vendor: version.Short_SoC_version
    stated_by: []
  - name: arch
    type: arch
    description: CANN's NpuArch number.
    vendor: version.NpuArch
  - name: generation
    type: text
    description: The product generation that the vendor's documents use.
    stated_by: [family]
    source: mc
  - name: compute_unit
    type: text
    description: The family as operator builds take it.
    formula: family | lower
    in_words: The family's name in lower case.
  - name: default_soc
    type: soc
    description: The SoC that operator builds for the family build for.
    stated_by: [family]
    source: dk
  - name: torch_npu_code
    type: count
    description: The number from torch_npu.npu.get_soc_version().
    source: pt
  - name: since_cann
    type: text
    description: The oldest CANN release on record that has its platform file. Operators may need a later one.
    stated_by: [soc]
    source: releases

  # Cores
  - name: ai_cores
    type: count
    description: AI cores.
    vendor: SoCInfo.ai_core_cnt
  - name: cube_cores
    type: count
    description: Cube (matrix) cores.
    vendor: SoCInfo.cube_core_cnt
  - name: vector_cores
    type: count
    description: Vector cores.
    vendor: SoCInfo.vector_core_cnt
  - name: ai_cpus
    type: count
    description: AI CPUs, as the platform file counts them. An owner can change how many CPUs serve so.
    vendor: SoCInfo.ai_cpu_cnt
  - name: core_types
    type: text
    description: The kinds of core.
    vendor: SoCInfo.core_type_list
    internal: true
  - name: split_cores
    type: flag
    description: Whether cube and vector cores are separate.
    formula: core_types == "CubeCore,VectorCore"
    in_words: Yes where the platform file lists cube cores and vector cores as its only types.
  - name: cube_mhz
    type: count
    unit: MHz
    description: Clock of the cube unit.
    vendor: AICoreSpec.cube_freq

  # Memory
  - name: ub_bytes
    type: bytes
    description: Unified buffer of one core.
    vendor: AICoreSpec.ub_size
  - name: l1_bytes
    type: bytes
    description: L1 buffer of one core.
    vendor: AICoreSpec.l1_size
  - name: l0a_bytes
    type: bytes
    description: L0A buffer (left matrix) of one core.
    vendor: AICoreSpec.l0_a_size
  - name: l0b_bytes
    type: bytes
    description: L0B buffer (right matrix) of one core.
    vendor: AICoreSpec.l0_b_size
  - name: l0c_bytes
    type: bytes
    description: L0C buffer (result matrix) of one core.
    vendor: AICoreSpec.l0_c_size
  - name: fb_bytes
    type: bytes
    description: The first part of one core's fixpipe buffer. All parts add up to 6 or 7 KiB.
    vendor: AICoreSpec.fb0_size
  - name: bt_bytes
    type: bytes
    description: Bias table of one core.
    vendor: AICoreSpec.bt_size
  - name: held_back_bytes
    type: bytes
    description: What CANN keeps of the unified buffer, and of L1.
    default: 0
    stated_by: [family]
    source: dk
    internal: true
  - name: ub_usable_bytes
    type: bytes
    description: The unified buffer less what CANN keeps.
    formula: ub_bytes - held_back_bytes
    in_words: The buffer's size, less the bytes that CANN's platform library holds back.
  - name: l1_usable_bytes
    type: bytes
    description: The L1 buffer less what CANN keeps.
    formula: l1_bytes - held_back_bytes
    in_words: The buffer's size, less the bytes that CANN's platform library holds back.
  - name: l2_bytes
    type: bytes
    description: L2 cache of the chip.
    vendor: SoCInfo.l2_size
  - name: memory_bytes
    type: bytes
    description: Device memory.
    vendor: SoCInfo.memory_size
  - name: l2_bytes_per_cycle
    type: count
    unit: B/cycle
    description: Bandwidth between a core and the L2 cache.
    vendor: AICoreMemoryRates.l2_rate
  - name: memory_bytes_per_cycle
    type: count
    unit: B/cycle
    description: The compiler's rate between one core and device memory. The chip's bandwidth does not follow from it.
    vendor: AICoreMemoryRates.ddr_rate
  - name: vector_register_bytes
    type: bytes
    description: Width of a vector register.
    vendor: AICoreSpec.vector_reg_width

  # Compilers
  - name: cube_target
    type: text
    description: The compiler's target for cube code.
    vendor: version.CCEC_AIC_version
  - name: vector_target
    type: text
    description: The compiler's target for vector code.
    vendor: version.CCEC_AIV_version
  - name: npu_arch_flag
    type: text
    description: The value of the compiler's --npu-arch.
    stated_by: [arch]
    source: dk
  - name: cce_aicore
    type: count
    description: The value of the macro __CCE_AICORE__.
    stated_by: [arch]
    source: dk85

  # Capabilities
  - name: bf16
    type: flag
    description: Whether it computes in bfloat16.
    vendor: SoCInfo.support_bf16
  - name: fp8
    type: flag
    description: Whether it computes in 8-bit floats.
    source: [dk, pt, rt]
  - name: inf_nan
    type: flag
    description: Whether overflow gives Inf and NaN rather than saturating.
    vendor: SoCInfo.support_inf_nan
  - name: fixpipe
    type: flag
    description: Whether it has the fixpipe unit.
    vendor: AICoreSpec.support_fixpipe
  - name: simt
    type: flag
    description: Whether it runs SIMT kernels.
    source: [dk, pt, rt]
  - name: cube_peak_gflops
    type: count
    unit: GFLOPS
    description: Theoretical peak of the cube units for 16-bit floats, rounded down.
    formula: ai_cores * cube_m * cube_n * cube_k * 2 * cube_mhz // 1000
    in_words: AI cores × the cube's multiply-adds in one cycle × 2 operations × the clock.

  # What compilers and operators read
  - name: aic_version
    type: text
    description: The version of the AI core.
    vendor: version.AIC_version
  - name: ffts_mode
    type: text
    description: The mode of the hardware task scheduler, FFTS.
    vendor: SoCInfo.ffts_mode
  - name: cube_m
    type: count
    description: M of the matrix product that a cube unit does in a cycle.
    vendor: AICoreSpec.cube_m_size
  - name: cube_n
    type: count
    description: N of that matrix product.
    vendor: AICoreSpec.cube_n_size
  - name: cube_k
    type: count
    description: K of that matrix product.
    vendor: AICoreSpec.cube_k_size
  - name: ub_block_bytes
    type: bytes
    description: One block of the unified buffer.
    vendor: AICoreSpec.ubblock_size
  - name: ub_banks
    type: count
    description: Banks of the unified buffer.
    vendor: AICoreSpec.ubbank_num
  - name: ub_bank_groups
    type: count
    description: Bank groups of the unified buffer.
    vendor: AICoreSpec.ubbank_group_num
  - name: l1_align_bytes
    type: bytes
    description: Alignment of data in the L1 buffer.
    source: npuir
  - name: l0c_align_bytes
    type: bytes
    description: Alignment of data in the L0C buffer.
    source: npuir
  - name: mix_vector_cores
    type: count
    description: Cores of a kernel that mixes AI and vector cores.
    vendor: SoCInfo.mix_vector_core_cnt
    internal: true
  - name: cube_vector_combine
    type: text
    description: How cube and vector units can be combined.
    vendor: SoCInfo.cube_vector_combine
    internal: true
  - name: load3d_constraints
    type: flag
    description: Whether the load3d instruction has extra limits.
    vendor: AICoreSpec.load3d_constraints
    internal: true

  # The rules of CANN's PlatformAscendC
  - name: schedules_ai_cores
    type: flag
    description: Whether GetCoreNum() counts AI cores rather than vector cores.
    default: false
    stated_by: [family]
    source: dk
    internal: true
  - name: extra_vector_cores
    type: flag
    description: Whether GetCoreNumVector() counts the vector cores.
    default: false
    stated_by: [family]
    source: dk
    internal: true
  - name: api_workspace_bytes
    type: bytes
    description: Workspace of the Ascend C library.
    default: 2 MiB
    stated_by: [arch]
    source: dk
    internal: true
  - name: cube_group_workspace_bytes
    type: bytes
    description: Workspace of a cube resource group.
    stated_by: [family]
    source: dk
    internal: true
  - name: barrier_workspace_bytes
    type: bytes
    description: Workspace of a group barrier.
    stated_by: [family]
    source: dk
    internal: true

  # What to install
  - name: image_tag
    type: text
    description: The family's word in the tags of CANN's container images.
    stated_by: [family]
    source: img
  - name: ops_package
    type: text
    description: The package with its operator kernels, from CANN 8.5.0 on.
    stated_by: [family]
    source: img
  - name: kernels_package
    type: text
    description: The package with its operator kernels, before CANN 8.5.0 and in its alphas.
    stated_by: [family]
    source: img
  - name: has_kernels
    type: flag
    description: Whether CANN looks for prebuilt operator kernels on it.
    stated_by: [family]
    source: opbase
    internal: true
  - name: vllm_ascend_type
    type: text
    description: What a build of vllm-ascend for the family records as its device type.
    stated_by: [family]
    source: va
    internal: true
  - name: vllm_ascend_tag
    type: text
    description: The form of the tags of vllm-ascend's images for the family.
    stated_by: [family]
    source: va
    internal: true
  - name: vllm_ascend_told_apart
    type: flag
    description: Whether the builds of vllm-ascend that record only a SoC tell this family from the rest.
    stated_by: [family]
    source: va.soc
    internal: true
  - name: vllm_ascend_tag_since
    type: text
    description: The first release of vllm-ascend on record with that tag, if older ones run on the family too.
    stated_by: [family]
    source: va
    internal: true
  - name: vllm_ascend_code_since
    type: text
    description: The first release of vllm-ascend on record that takes its torch_npu code, if older ones refuse it.
    stated_by: [soc]
    source: va.028
    internal: true
  - name: ops_package_since
    type: text
    description: The first CANN release that has its `ops_package`.
    default: 8.5.0-beta # the alphas still have `kernels_package`
    stated_by: [family]
    source: img
    internal: true
  - name: example_image
    type: text
    description: One of CANN's container images for the family.
    stated_by: [family]
    source: img
    internal: true
  - name: vllm_ascend_name_since
    type: text
    description: The first release of vllm-ascend on record that takes its name in lower case as SOC_VERSION.
    source: [va.names, va.960]
    internal: true
  - name: vllm_ascend_tag_gaps
    type: text
    description: The later series of vllm-ascend's releases that have no image for it, with spaces between them.
    stated_by: [family]
    source: va.names
    internal: true
  - name: alarm_is_usual
    type: flag
    description: Whether npu-smi often shows the health Alarm on its working boards.
    stated_by: [family]
    source: {text: three projects' notes on such boards}
    internal: true
  - name: has_image
    type: flag
    description: Whether the vendor publishes a `cann` container image for the family.
    stated_by: [family]
    source: img
    internal: true
