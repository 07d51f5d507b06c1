# yaml-language-server: $schema=../../generated/schema/instructions.schema.json
format: 1
source: rt85
instructions:
  abs: int64, float32
  bcnt0: uint64
  bcnt1: uint64
  clz: uint64
  data_move_gather: uint8, int8, uint16, int16, float16, int32, float32, uint32, uint64, int64
  data_move_l12bt: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12l0b: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12ub: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l0b: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l1: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_pad: uint8, int8, uint16, int16, float16, int32, float32, uint32
  data_move_transpose_l12l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_transpose_l12l0b: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_ub2l1: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_ub2ub: u8, s8, f16, u16, s16, f32, s32, u32
  fix_pipe_l0c2l1: f32, s32, f16
  fix_pipe_l0c2out: f32, s32, f16
  fix_pipe_l0c2ub: f32, s32, f16
  fix_pipe_l12fb: u8, s8, f16, u16, s16, f32, s32, u32
  fix_pipe_post_act_clip_relu: f16
  fix_pipe_post_act_depend_unit: post_eltwise
  fix_pipe_post_act_func_list: normal_relu, scalar_relu, vector_relu, clip_relu
  fix_pipe_post_act_normal_relu: f16, s8, u8, s4
  fix_pipe_post_act_scalar_relu: f16, s8, u8, s4
  fix_pipe_post_act_vector_relu: f16, s8, u8, s4
  fix_pipe_post_eltwise_add: f16
  fix_pipe_post_eltwise_anti_quant_add: f16f16s8, f16f16s4
  fix_pipe_post_eltwise_anti_quant_sub: f16f16s8, f16f16s4
  fix_pipe_post_eltwise_func_list: anti_quant_add, anti_quant_sub, add, sub
  fix_pipe_post_eltwise_sub: f16
  fix_pipe_post_quant_depend_unit: post_eltwise
  fix_pipe_post_quant_func_list: quant
  fix_pipe_post_quant_quant: f32, f162u8, f162s8, f162s4
  fix_pipe_pre_act_clip_relu: f16, s8, u8, s4
  fix_pipe_pre_act_func_list: normal_relu, scalar_relu, vector_relu, clip_relu
  fix_pipe_pre_act_normal_relu: f32, f16, bf16, s8, u8, s4, s32
  fix_pipe_pre_act_scalar_relu: f16, s8, u8, s4
  fix_pipe_pre_act_vector_relu: f16, s8, u8, s4
  fix_pipe_pre_conv_cast: f322f16, f322bf16
  fix_pipe_pre_conv_dequant: s322f16
  fix_pipe_pre_conv_func_list: requant, dequant, quant, cast
  fix_pipe_pre_conv_quant: f322s8, f322u8, f322s4
  fix_pipe_pre_conv_requant: s322s8, s322u8, s322s4
  fix_pipe_support_multiple_output: 'true'
  fix_pipe_unit_list: pre_conv, pre_act, post_eltwise, post_act, post_quant
  max: int64, float32
  min: int64, float32
  mmad: s8, f162f32, s4, bf162f32, f322f32, h322f32, s32s8s8, f16f16f16, f32f16f16, s32u8u2, f16f16u2, s32s4s4
  mmad_sp: s8
  scatter_vconv: f322f16, f162f32, f162s8, f162u8, s322f16, s322f32, u82f16, s82f16, f162s32r, f162s8f, f162u8f, f162s32f, f322s32f, f162s8c, f162u8c, f162s32c, f322s32c, f162s8a, f162u8a, f162s32a, f322s32a, f162s8z, f162u8z, f162s32z, f322s32z, f322f16o
  set_l0a: f16, u16, s16, f32, s32, u32
  set_l0b: f16, u16, s16, f32, s32, u32
  set_l1: f16, u16, s16, f32, s32, u32
  sqrt: int64, float32
  vabs: float16, float32
  vadd: float16, float32, int32, int16
  vadds: float16, float32, int32, int16
  vand: int16, uint16
  vaxpy: f16f16f16, f32f32f32, float16, float32
  vbi: float16, float32
  vbitsort32: float16, float32
  vbrcb: u16u16, s16s16, f16f16, u32u32, s32s32, f32f32
  vcadd: float16, float32
  vcbd: u82u16, u82u32, s82s16, s82s32, u162u8, u162u32, s162u8, s162u32, s162s32, u322u8, u322u16, u322s16, s322u8, s322u16, s322s16
  vcgadd: float16, float32
  vcgmax: float16, float32
  vcgmin: float16, float32
  vcmax: float16, float32
  vcmin: float16, float32
  vcmp: float16, float32
  vcmpv_eq: float16, float32, int32
  vcmpv_ge: float16, float32
  vcmpv_gt: float16, float32
  vcmpv_le: float16, float32
  vcmpv_lt: float16, float32
  vcmpv_ne: float16, float32
  vcmpvs_eq: int32, float16, float32
  vcmpvs_ge: float16, float32
  vcmpvs_gt: float16, float32
  vcmpvs_le: float16, float32
  vcmpvs_lt: float16, float32
  vcmpvs_ne: float16, float32
  vconcat: float16, float32
  vconv: f322f32r, f322f32f, f322f32c, deq, f322f32a, f322f32z, f322f16, f322f16r, f322f16f, f322f16c, f322f16a, f322f16z, f322f16o, f322s64r, f322s64f, f322s64c, f322s64a, f322s64z, f322s32r, f322s32f, f322s32c, f322s32a, f322s32z, f322s16r, f322s16f, f322s16c, f322s16a, f322s16z, f162f32, f162s32r, f162s32f, f162s32c, f162s32a, f162s32z, f162s16r, f162s16f, f162s16c, f162s16a, f162s16z, f162s8, f162s8r, f162s8f, f162s8c, f162s8a, f162s8z, f162u8, f162u8r, f162u8f, f162u8c, f162u8a, f162u8z, u82f16, s82f16, s162f16, s162f16r, s162f16f, s162f16c, s162f16a, s162f16z, s162f32, s162u8, s322f32, s322f32r, s322f32f, s322f32c, s322f32a, s322f32z, s322f16, s322s64, s322s16, s642s32, s642f32r, s642f32f, s642f32c, s642f32a, s642f32z, f322bf16r, f322bf16c, f322bf16a, f322bf16z, bf162f32, bf162s32r, bf162s32f, bf162s32c, bf162s32a, bf162s32z
  vcopy: int16, uint16, float16, float32, int32, uint32
  vcpadd: float16, float32
  vdiv: float16, float32
  vectorized_cast: f16f32, f32f16, u8f16, s8f16, f16u8, f16s8, f16s16, f16s32, s16f16, s16f32, f32s16, f32s32, s32f32, u8u16, u8u32, s8s16, s8s32, u16u8, u16u32, s16u8, s16u32, s16s32, u32u8, u32u16, u32s16, s32u8, s32u16, s32s16
  vectorized_chist: u8u32
  vectorized_chistv2: u8u16
  vectorized_dhist: u8u32
  vectorized_dhistv2: u8u16
  vectorized_fmax: u8u8
  vectorized_fmin: u8u8
  vectorized_pge: uint8, int8, uint16, int16, float16, int32, float32, uint32
  vectorized_pld: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_plt: uint8, int8, uint16, int16, float16, int32, float32, uint32
  vectorized_pset: uint8, int8, uint16, int16, float16, int32, float32, uint32
  vectorized_pslide: uint8, int8, uint16, int16, float16, int32, float32, uint32
  vectorized_pst: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_psts: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_sub: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32, s8s24, u8s24, s16s48, u16s48
  vectorized_vabs: s8s8, s16s16, s32s32, f16f16, f32f32
  vectorized_vabsdif: u8u8, s8s8, u16u16, s16s16, s32s32, f16f16, f32f32
  vectorized_vadd: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32, s8s24, u8s24, s16s48, u16s48
  vectorized_vadd3: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32
  vectorized_vadds: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vadif: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32
  vectorized_vand: bb, u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vavg: u8u8, s8s8, u16u16, s16s16
  vectorized_vaxpy: f16f16, f32f32
  vectorized_vbcnt: u8s8, s8s8, u16s16, s16s16, u32s32, s32s32
  vectorized_vbr: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcadd: s8s16, s16s32, s32s32, u8u16, u16u32, u32u32, f16f16, f32f32
  vectorized_vcbmax: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcbmin: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vci: int8, int16, int32, float16, float32
  vectorized_vcls: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32
  vectorized_vcmax: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vcmin: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vcmp_eq: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmp_ge: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmp_gt: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmp_le: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmp_lt: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmp_ne: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmps_eq: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmps_ge: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmps_gt: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmps_le: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmps_lt: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vcmps_ne: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vdintlv: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vdiv: u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vdup: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vdupi: uint8, int8, uint16, int16, float16
  vectorized_vdupm: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vdups: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vexp: f16f16, f32f32
  vectorized_vfilter: s8s48, u8s48, s16s48, u16s48
  vectorized_vgather2: s16u16s8, u16u16u8, s16u16s16, u16u16u16, s32u32s32, u32u32u32, f16u16f16, f32u32f32
  vectorized_vgatherb: int8, uint8, int16, uint16, int32, uint32, float16, float32
  vectorized_vintlv: uint8, int8, uint16, int16, uint32, int32, float16, float32
  vectorized_vln: f16f16, f32f32
  vectorized_vlog: float16, float32
  vectorized_vlrelu: f16f16, f32f32
  vectorized_vmadd: f16f16, f32f32
  vectorized_vmax: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vmaxs: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vmin: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vmins: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vmov: bb, u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vmul: u8u8, s8s8, u16u16, s16s16, s32s32, f16f16, f32f32, u8s24, s8s24, u16s48, s16s48
  vectorized_vmula: u8u8, s8s8, u16u16, s16s16, s32s32, f16f16, f32f32
  vectorized_vmuls: u8u8, s8s8, u16u16, s16s16, s32s32, f16f16, f32f32, u8s24, s8s24, u16s48, s16s48
  vectorized_vneg: s8s8, s16s16, s32s32, f16f16, f32f32
  vectorized_vnot: bb, u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vor: bb, u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vpack: bb, u16u8, s16u8, u32u16, s32u16
  vectorized_vrec: f16f16, f32f32
  vectorized_vrelu: s32s32, f16f16, f32f32
  vectorized_vrnd: s16s16, s32s32
  vectorized_vrnds: s16s16, s32s32
  vectorized_vrsqrt: f16f16, f32f32
  vectorized_vsad: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32
  vectorized_vsadd: s16s16
  vectorized_vsadds: s16s16
  vectorized_vscatter: s8u16, u8u16, s16u16, u16u16, s32u32, u32u32, f16u16, f32u32
  vectorized_vsel: bb, u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vselr: u8u8u8, s8s8u8, u16u16u16, s16s16u16, f16f16u16
  vectorized_vshl: u8u8, u16u16, s16s16, u32u32, s32s32
  vectorized_vshls: u8u8, u16u16, s16s16, u32u32, s32s32
  vectorized_vshr: u8u8, u16u16, s16s16, u32u32, s32s32, s24s8, s24u8, s48s16, s48u16, s24s16, s24u16, s48s32
  vectorized_vshrs: u8u8, u16u16, s16s16, u32u32, s32s32, s24s8, s24u8, s48s16, s48u16, s24s16, s24u16, s48s32
  vectorized_vslide: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vsqrt: f16f16, f32f32
  vectorized_vsqz: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vectorized_vssub: s16s16
  vectorized_vsub: u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32, s8s24, u8s24, s16s48, u16s48
  vectorized_vtrc: f16f16, f32f32
  vectorized_vunpack: bb, u8u16, s8s16, u16u32, s16s32
  vectorized_vusqz: bs8, bs16, bs32, bu8, bu16, bu32
  vectorized_vxor: bb, u8u8, s8s8, u16u16, s16s16, u32u32, s32s32, f16f16, f32f32
  vexp: float16, float32
  vextract: float16, float32
  vgather: int16, uint16, float16, float32, int32, uint32
  vgatherb: u16u16, s16s16, f16f16, u32u32, s32s32, f32f32
  vln: float16, float32
  vlrelu: float16, float32
  vmadd: float16, float32
  vmax: float16, float32, int32, int16
  vmaxs: float16, float32, int32, int16
  vmin: float16, float32, int32, int16
  vmins: float16, float32, int32, int16
  vmla: f16f16f16, f32f32f32
  vmrgsort4v2: float16, float32
  vmul: float16, float32, int32, int16
  vmuls: float16, float32, int32, int16
  vnchwconv: float16, float32, int32, int16, uint32, uint16, int8, uint8
  vnot: int16, uint16
  vor: int16, uint16
  vrec: float16, float32
  vreduce: int16, uint16, float16, float32, int32, uint32
  vreducev2: int16, uint16, float16, float32, int32, uint32
  vrelu: float16, float32, int32
  vrsqrt: float16, float32
  vscatter: int16, uint16, float16, float32, int32, uint32
  vsel: float16, float32
  vshl: int16, uint16, int32, uint32
  vshr: int16, uint16, int32, uint32
  vsqrt: float16, float32
  vsub: float16, float32, int32, int16
  vtranspose: uint16, int16, float16
  winograd_conv: s8
