# yaml-language-server: $schema=../../generated/schema/instructions.schema.json
format: 1
source: rt
instructions:
  conv_ub_to_ub: s8s8, s16s8
  data_move_pad: int8, uint8, int16, uint16, float16, int32, uint32
  fix_pipe_post_act_func_list: normal_relu, scalar_relu, vector_relu
  fix_pipe_post_act_normal_relu: f16, s8, s16
  fix_pipe_post_act_scalar_relu: f16, s8, s16
  fix_pipe_post_act_vector_relu: f16, s8, s16
  fix_pipe_post_quant_func_list: quant
  fix_pipe_post_quant_quant: f162s8, f162s16
  fix_pipe_post_transform_func_list: nz2nd
  fix_pipe_post_transform_nz2nd: f16, s8, s16
  fix_pipe_pre_act_func_list: normal_relu, scalar_relu, vector_relu
  fix_pipe_pre_act_normal_relu: f16, s8, s16
  fix_pipe_pre_act_scalar_relu: f16, s8, s16
  fix_pipe_pre_act_vector_relu: f16, s8, s16
  fix_pipe_pre_conv_cast: f322f16, f322bf16
  fix_pipe_pre_conv_dequant: s162f16, s82f16
  fix_pipe_pre_conv_func_list: requant, dequant, quant
  fix_pipe_pre_conv_quant: f162s8, f162s16
  fix_pipe_pre_conv_requant: s82s8, s162s16
  fix_pipe_support_multiple_output: 'false'
  fix_pipe_unit_list: pre_conv, pre_act, post_act, post_quant, post_transform
  matmul_ub_to_ub: s8s8, s16s8
  vabs: float16
  vadd: float16
  vadds: float16
  vand: int16, uint16
  vbrcb: int16, uint16, float16
  vcadd: float16
  vcgadd: float16
  vcgmax: float16
  vcgmin: float16
  vcmax: float16
  vcmin: float16
  vcmpv_eq: float16
  vcmpv_ge: float16
  vcmpv_gt: float16
  vcmpv_le: float16
  vcmpv_lt: float16
  vcmpv_ne: float16
  vcmpvs_eq: float16
  vcmpvs_ge: float16
  vcmpvs_gt: float16
  vcmpvs_le: float16
  vcmpvs_lt: float16
  vcmpvs_ne: float16
  vconv: f162s32r, f162s32a, f162s32f, f162s32c, f162s32z, f162s16r, f162s16a, f162s16f, f162s16c, f162s16z, f162s8r, f162s8a, f162s8f, f162s8c, f162s8z, s82f16, s162f16r, s162f16a, s162f16f, s162f16c, s162f16z, deqs322f16
  vcopy: int16, uint16, float16
  vcpadd: float16
  vdiv: float16
  vexp: float16
  vln: float16
  vlrelu: float16
  vmax: float16
  vmaxs: float16
  vmin: float16
  vmins: float16
  vmul: float16
  vmuls: float16
  vnchwconv: int8, uint8, int16, uint16, float16
  vnot: int16, uint16
  vor: int16, uint16
  vrec: float16
  vrelu: float16
  vrsqrt: float16
  vsel: int16, uint16, float16
  vshl: int16, uint16
  vshr: int16, uint16
  vsqrt: float16
  vsub: float16
  vtranspose: int8, uint8, int16, uint16
