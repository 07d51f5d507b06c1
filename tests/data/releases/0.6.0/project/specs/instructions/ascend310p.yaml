# yaml-language-server: $schema=../../generated/schema/instructions.schema.json
format: 1
source: rt
instructions:
  abs: int64, float32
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
  depthwise_conv: f16f16f16, f32f16f16, s32u8s8, s32s8s8, s32u8u8
  max: int64, float32
  min: int64, float32
  mmad: s32u8u8, s32s8s8, s32u8s8, f16f16f16, f32f16f16, s32u8u2, f16f16u2, s32s4s4, u8, s8, f162f16, f162f32, f16u2, u8s8, b8u2, s4, u32u8u8
  rpn_cor: '""'
  rpn_cor_diag: '""'
  scatter_vabs: float16, float32
  scatter_vadd: float16, int32, int16, float32
  scatter_vadds: float16, int32, int16, float32
  scatter_vaxpy: f16f16f16, f32f32f32, f32f16f16
  scatter_vcmp: float16, float32
  scatter_vconv: f322f16, f162f32, f162s8, f162u8, s322f16, s322f32, u82f16, s82f16, f162s32r, f162s8f, f162u8f, f162s32f, f322s32f, f162s8c, f162u8c, f162s32c, f322s32c, f162s8a, f162u8a, f162s32a, f322s32a, f162s8z, f162u8z, f162s32z, f322s32z, f322f16o
  scatter_vdiv: float16, float32
  scatter_vector_mov: int16, uint16, float16
  scatter_vexp: float16, float32
  scatter_vln: float16, float32
  scatter_vmadd: float16, float32
  scatter_vmaddrelu: float16, float32
  scatter_vmax: float16, int32, int16, float32
  scatter_vmaxs: float16, int32, int16, float32
  scatter_vmin: float16, int32, int16, float32
  scatter_vmins: float16, int32, int16, float32
  scatter_vmla: f16f16f16, f32f32f32, f32f16f16
  scatter_vmul: float16, int32, int16, float32
  scatter_vmulconv: u8f16f16, s8f16f16
  scatter_vmuls: float16, int32, int16, float32
  scatter_vnchwconv: int16, uint16, int8, uint8, float16, uint32, int32, float32
  scatter_vrec: float16, float32
  scatter_vrelu: float16, int32, , float32
  scatter_vrsqrt: float16, float32
  scatter_vsel: float16, float32
  scatter_vsqrt: float16, float32
  scatter_vsub: float16, int32, int16, float32
  sqrt: int64, float32
  v4dtrans: int8, uint8, int16, uint16, float16, float32, int32, uint32
  vaadd: float16, float32
  vabs: float16, float32
  vadd: float16, float32, int32, int16
  vadddeqrelu: f16s32s32
  vaddrelu: int16, float16, float32
  vaddreluconv: s162s8, f162s8, f322f16, vdeqs162b8
  vadds: float16, float32, int32, int16
  vand: int16, uint16
  vaxpy: f16f16f16, f32f32f32, f32f16f16, float16, float32
  vbi: float16
  vbitsort: float16, float32
  vcadd: float16, float32
  vcbd: s322s16
  vcgadd: float16, float32
  vcgmax: float16, float32
  vcgmin: float16, float32
  vcmax: float16, float32
  vcmin: float16, float32
  vcmp: float16, float32
  vcmpv_eq: float16, float32
  vcmpv_ge: float16, float32
  vcmpv_gt: float16, float32
  vcmpv_le: float16, float32
  vcmpv_lt: float16, float32
  vcmpv_ne: float16, float32
  vcmpvs_eq: float16, float32
  vcmpvs_ge: float16, float32
  vcmpvs_gt: float16, float32
  vcmpvs_le: float16, float32
  vcmpvs_lt: float16, float32
  vcmpvs_ne: float16, float32
  vconcat: float16, float32
  vconv: f322f16, f162f32, f322f16o, f162s8, f162s8a, f162s8f, f162s8c, f162s8z, f162u8, f162u8a, f162u8f, f162u8c, f162u8z, deq, s322f32, f162s32r, f162s32a, f162s32f, f162s32c, f162s32z, f322s32r, f322s32a, f322s32f, f322s32c, f322s32z, u82f16, s82f16, s322f16, s162u8, s162s8, f162s4, s162f16, f162s16r
  vcpadd: float16, float32
  vdiv: float16, float32
  vexp: float16, float32
  vextract: float16, float32
  vgather: int16, uint16, float16, float32, int32, uint32
  viou: float16, float32
  vln: float16, float32
  vlrelu: float16, float32
  vmadd: float16, float32
  vmaddrelu: float16, float32
  vmax: float16, float32, int32, int16
  vmaxs: float16, float32, int32, int16
  vmergech: int8, uint8, int16, uint16, float16
  vmin: float16, float32, int32, int16
  vmins: float16, float32, int32, int16
  vmla: f16f16f16, f32f32f32, f32f16f16, float16, float32
  vmrgsort4: float16, float32
  vmul: float16, float32, int32, int16
  vmulconv: u8f16f16, s8f16f16
  vmuls: float16, float32, int32, int16
  vnchwconv: int16, uint16, int8, uint8, int32, uint32, float16, float32
  vnot: int16, uint16
  vor: int16, uint16
  vpadding: int16, uint16, float16, float32, int32, uint32
  vrec: float16, float32
  vreduce: int16, uint16, float16, float32, int32, uint32
  vrelu: float16, float32, int32
  vrpac: float16, float32
  vrsqrt: float16, float32
  vscatter: int16, uint16, float16, float32, int32, uint32
  vsel: float16, float32
  vsqrt: float16, float32
  vsub: float16, float32, int32, int16
  vsubrelu: int16, float16, float32
  vsubreluconv: s162s8, f162s8, f322f16, vdeqs162b8
  vtranspose: uint16, int16, float16
