# yaml-language-server: $schema=../../generated/schema/instructions.schema.json
format: 1
source: rt
instructions:
  abs: int64, float32
  bcnt0: uint64
  bcnt1: uint64
  clz: uint64
  data_move_l12bt: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12l0b: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12out: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l0b: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l1: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l1_nd2nz: u8, s8, f16, bf16, u16, s16, f32, s32, u32
  data_move_pad: uint8, int8, uint16, int16, float16, int32, float32, uint32, bfloat16
  data_move_transpose_l12l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_transpose_l12l0b: u8, s8, f16, u16, s16, f32, s32, u32
  fix_pipe_l0c2l1: f32, s32, f16
  fix_pipe_l0c2out: f32, s32, f16
  fix_pipe_l12fb: u8, s8, f16, u16, s16, f32, s32, u32
  fix_pipe_post_transform_func_list: nz2nd
  fix_pipe_post_transform_nz2nd: f32, f16, bf16, s8, u8, s4, s32
  fix_pipe_pre_act_func_list: normal_relu, scalar_relu, vector_relu
  fix_pipe_pre_act_normal_relu: f32, f16, bf16, s8, u8, s4, s32
  fix_pipe_pre_act_scalar_relu: f16, s8, u8, s4
  fix_pipe_pre_act_vector_relu: f16, s8, u8, s4
  fix_pipe_pre_conv_cast: f322f16, f322bf16
  fix_pipe_pre_conv_dequant: s322f16
  fix_pipe_pre_conv_func_list: requant, dequant, quant, cast
  fix_pipe_pre_conv_quant: f322s8, f322u8, f322s4
  fix_pipe_pre_conv_requant: s322s8, s322u8, s322s4
  fix_pipe_support_multiple_output: 'true'
  fix_pipe_unit_list: pre_conv, pre_act, post_transform
  max: int64, float32
  min: int64, float32
  mmad: u32u8u8, s32s8s8, s32u8s8, f16f16f16, f32f16f16, f16f16u2, u8, s8, f162f16, f162f32, f16u2, u8s8, h322f32, f32f32f32, f322f32
  set_l0a: f16, u16, s16, f32, s32, u32
  set_l0b: f16, u16, s16, f32, s32, u32
  set_l1: f16, u16, s16, f32, s32, u32
  sqrt: int64, float32
  vabs: float16, float32
  vadd: float16, float32, int32, int16
  vaddrelu: int16, float16, float32
  vadds: float16, float32, int32, int16
  vand: int16, uint16
  vaxpy: f16f16f16, f32f32f32, f32f16f16, float16, float32
  vbi: float16, float32
  vbitsort: float16
  vbitsort32: float16, float32
  vbrcb: u16u16, s16s16, f16f16, u32u32, s32s32, f32f32
  vcadd: float16, float32
  vcgadd: float16, float32
  vcgmax: float16, float32
  vcgmin: float16, float32
  vcmax: float16, float32
  vcmin: float16, float32
  vcmp: float16, float32, int16
  vcmpv_eq: float16, float32, int32
  vcmpv_ge: float16, float32
  vcmpv_gt: float16, float32
  vcmpv_le: float16, float32
  vcmpv_lt: float16, float32
  vcmpv_ne: float16, float32
  vcmpvs_eq: float16, float32, int32
  vcmpvs_ge: float16, float32
  vcmpvs_gt: float16, float32
  vcmpvs_le: float16, float32
  vcmpvs_lt: float16, float32
  vcmpvs_ne: float16, float32
  vconv: f322f32r, f322f32f, f322f32c, deq, f322f32a, f322f32z, f322f16, f322f16r, f322f16f, f322f16c, f322f16a, f322f16z, f322f16o, f322s64r, f322s64f, f322s64c, f322s64a, f322s64z, f322s32r, f322s32f, f322s32c, f322s32a, f322s32z, f322s16r, f322s16f, f322s16c, f322s16a, f322s16z, f162f32, f162s32r, f162s32f, f162s32c, f162s32a, f162s32z, f162s16r, f162s16f, f162s16c, f162s16a, f162s16z, f162s8, f162s8r, f162s8f, f162s8c, f162s8a, f162s8z, f162u8, f162u8r, f162u8f, f162u8c, f162u8a, f162u8z, u82f16, s82f16, s162f16, s162f16r, s162f16f, s162f16c, s162f16a, s162f16z, s162f32, s162s8, s162u8, s322f32, s322f32r, s322f32f, s322f32c, s322f32a, s322f32z, s322f16, s322s64, s322s16, s642s32, s642f32r, s642f32f, s642f32c, s642f32a, s642f32z, f322bf16r, f322bf16f, f322bf16c, f322bf16a, f322bf16z, bf162f32, bf162s32r, bf162s32f, bf162s32c, bf162s32a, bf162s32z
  vcopy: int16, uint16, float16, float32, int32, uint32
  vcpadd: float16, float32
  vdiv: float16, float32
  vexp: float16, float32
  vgather: int16, uint16, float16, float32, int32, uint32
  vgatherb: u16u16, s16s16, f16f16, u32u32, s32s32, f32f32
  vln: float16, float32
  vlrelu: float16, float32
  vmadd: float16, float32
  vmaddrelu: float16, float32
  vmax: float16, float32, int32, int16
  vmaxs: float16, float32, int32, int16
  vmin: float16, float32, int32, int16
  vmins: float16, float32, int32, int16
  vmla: f16f16f16, f32f32f32, f32f16f16, float16, float32
  vmrgsort4: float16
  vmrgsort4v2: float16, float32
  vmul: float16, float32, int32, int16
  vmulconv: u8f16f16, s8f16f16
  vmuls: float16, float32, int32, int16
  vnchwconv: int16, uint16, int8, uint8, float16, int32, uint32, float32
  vnot: int16, uint16
  vor: int16, uint16
  vrec: float16, float32
  vreduce: int16, uint16, float16, float32, int32, uint32
  vreducev2: int16, uint16, float16, float32, int32, uint32
  vrelu: float16, float32, int32
  vrsqrt: float16, float32
  vsel: float16, float32
  vshl: int16, uint16, int32, uint32
  vshr: uint16, int16, uint32, int32
  vsqrt: float16, float32
  vsub: float16, float32, int32, int16
  vtranspose: uint16, int16, float16
