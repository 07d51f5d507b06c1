# yaml-language-server: $schema=../../generated/schema/instructions.schema.json
format: 1
source: rt
instructions:
  abs: int64
  bcnt0: uint64
  bcnt1: uint64
  broadcast_ub_to_cc: float16, float32, int32
  clz: uint64
  data_move_l0c2ub: f16, u16, s16, f32, s32, u32
  data_move_l12l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12l0b: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_l12ub: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l0a: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l0b: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2l1: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_out2ub: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_ub2l1: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_ub2out: u8, s8, f16, u16, s16, f32, s32, u32
  data_move_ub2ub: u8, s8, f16, u16, s16, f32, s32, u32
  max: int64
  min: int64
  mmad: u32u8u8, s32s8s8, s32u8s8, f16f16f16, f32f16f16, f16f16u2, u8, s8, f162f16, f162f32, f16u2, u8s8
  rpn_cor: '""'
  rpn_cor_diag: '""'
  scatter_vabs: float16, float32
  scatter_vadd: float16, float32, int32
  scatter_vadds: float16, float32
  scatter_vaxpy: f16f16f16, f32f32f32, f32f16f16
  scatter_vcmp: float16, float32
  scatter_vconv: f322f16, f162f32, f322f16o, f162s8, f162s8a, f162s8f, f162s8c, f162s8z, f162u8, f162u8a, f162u8f, f162u8c, f162u8z, deq, s322f32, f162s32r, f162s32a, f162s32f, f162s32c, f162s32z, f322s32r, f322s32a, f322s32f, f322s32c, f322s32z, u82f16, s82f16, s322f16
  scatter_vdiv: float16, float32
  scatter_vector_mov: int16, uint16, float16
  scatter_vexp: float16, float32
  scatter_vln: float16, float32
  scatter_vmadd: float16, float32
  scatter_vmaddrelu: float16, float32
  scatter_vmax: float16, float32, int32
  scatter_vmin: float16, float32, int32
  scatter_vmla: f16f16f16, f32f32f32, f32f16f16
  scatter_vmul: float16, float32, int32
  scatter_vmulconv: u8f16f16, s8f16f16
  scatter_vmuls: float16, float32
  scatter_vnchwconv: int16, uint16, int8, uint8, float16
  scatter_vrec: float16, float32
  scatter_vrelu: float16
  scatter_vrsqrt: float16, float32
  scatter_vsel: float16, float32
  scatter_vsqrt: float16, float32
  scatter_vsub: float16, float32, int32
  sqrt: int64, float32
  vaadd: float16
  vabs: float16, float32
  vadd: float16, float32, int32
  vadddeqrelu: f16s32s32
  vadds: float16, float32
  vand: int16, uint16
  vaxpy: f16f16f16, f32f32f32, f32f16f16, float16, float32
  vbitsort: float16
  vcadd: float16, float32
  vcgadd: float16
  vcgmax: float16
  vcgmin: float16
  vcmax: float16
  vcmin: float16
  vcmp: float16, float32
  vcmpv_eq: float16, float32
  vcmpv_ge: float16, float32
  vcmpv_gt: float16, float32
  vcmpv_le: float16, float32
  vcmpv_lt: float16, float32
  vcmpv_ne: float16, float32
  vconcat: float16
  vconv: f322f16, f162f32, f322f16o, f162s8, f162s8a, f162s8f, f162s8c, f162s8z, f162u8, f162u8a, f162u8f, f162u8c, f162u8z, deq, s322f32, f162s32r, f162s32a, f162s32f, f162s32c, f162s32z, f322s32r, f322s32a, f322s32f, f322s32c, f322s32z, u82f16, s82f16, s322f16
  vcpadd: float16
  vdiv: float16, float32
  vexp: float16, float32
  vextract: float16
  viou: float16
  vln: float16, float32
  vmadd: float16, float32
  vmaddrelu: float16, float32
  vmax: float16, float32, int32
  vmergech: int8, uint8, int16, uint16, float16
  vmin: float16, float32, int32
  vmla: f16f16f16, f32f32f32, f32f16f16, float16, float32
  vmrgsort4: float16
  vmul: float16, float32, int32
  vmulconv: u8f16f16, s8f16f16
  vmuls: float16, float32
  vnchwconv: int16, uint16, int8, uint8, float16
  vnot: int16, uint16
  vor: int16, uint16
  vrec: float16, float32
  vrelu: float16
  vrpac: float16
  vrsqrt: float16, float32
  vsel: float16, float32
  vsqrt: float16, float32
  vsub: float16, float32, int32
  vtranspose: uint16, int16, float16
