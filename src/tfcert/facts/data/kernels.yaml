# The kernels in each TensorFlow release. scripts/kernel-facts writes this file from the wheels.
# `modules` counts the fatbins by the forms that they hold: machine code (sm_80), and PTX with its version.
'0.12':
  wheel: tensorflow_gpu-0.12.1-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 3e70563de2e5372066b6906301f83444509d0889b47483cf6a32d3174d5a9194
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 122
'1.0':
  wheel: tensorflow_gpu-1.0.1-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 3428f6dc8925b2fa758bd9a5a31215d42c95b02ef9f6f92666de7dc6d6575f9e
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 132
'1.1':
  wheel: tensorflow_gpu-1.1.0-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 707e2f5aad075a364840aa5ebbbf8b786bc1eecb40d3c32c72584192910068b3
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 141
'1.2':
  wheel: tensorflow_gpu-1.2.1-cp36-cp36m-manylinux1_x86_64.whl
  sha256: e13537b28d41b22c0ed83b8aa82b985db130dce1596a9b53489f92d9d4812784
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 145
'1.3':
  wheel: tensorflow_gpu-1.3.0-cp36-cp36m-manylinux1_x86_64.whl
  sha256: e983982ce621e70f3f9259409b998f4559c792c8bc3be8e29f4d1cbbb66b8775
  modules:
    ? sm_30 sm_35 sm_37 sm_52 sm_60 sm_61 compute_30/5.0 compute_35/5.0 compute_37/5.0 compute_52/5.0 compute_60/5.0 compute_61/5.0
    : 158
'1.4':
  wheel: tensorflow_gpu-1.4.1-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 989232612b97c5fb3e50942a587bcbdcdcac029d47f4cf940f782f36923ceae5
  modules:
    ? sm_30 sm_35 sm_37 sm_52 sm_60 sm_61 compute_30/5.0 compute_35/5.0 compute_37/5.0 compute_52/5.0 compute_60/5.0 compute_61/5.0
    : 171
'1.5':
  wheel: tensorflow_gpu-1.5.1-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 7863d5c0f8f2e1d18d9ea2af7f5b6dd381b565509559cf1efc4f44dcc4081e74
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 186
'1.6':
  wheel: tensorflow_gpu-1.6.0-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 9c903ef7fb42cce353442ce2c92e169b78ce6d130e70de7957b5590429e11a22
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 190
'1.7':
  wheel: tensorflow_gpu-1.7.1-cp36-cp36m-manylinux1_x86_64.whl
  sha256: a0b04ded2616016ae67ee936b2161ff1e993c92371364313456b00782aea78ce
  modules:
    sm_30 sm_35 sm_50 sm_52 sm_60 sm_61: 2
    sm_30 sm_35 sm_50 sm_52 sm_60 sm_61 sm_70 compute_70/6.0: 18
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 190
    sm_50 sm_52 sm_60 sm_61: 3
    sm_50 sm_52 sm_60 sm_61 sm_70: 2
    sm_60: 3
    sm_61: 3
    sm_70: 3
'1.8':
  wheel: tensorflow_gpu-1.8.0-cp36-cp36m-manylinux1_x86_64.whl
  sha256: f680d57901e39ea0d4133f625ab0c3c05f0231e3deda860cb121ed10ae7b2ed7
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 191
'1.9':
  wheel: tensorflow_gpu-1.9.0-cp36-cp36m-manylinux1_x86_64.whl
  sha256: e14789c6fbd9bf0b04037da1935f8bada544923cf8d38c55c7f0c1871a4b8bd4
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 192
'1.10':
  wheel: tensorflow_gpu-1.10.1-cp36-cp36m-manylinux1_x86_64.whl
  sha256: e83febd2c21c9cd05d00f11276458ae69af11d3656483018aa9897143669d65d
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 187
'1.11':
  wheel: tensorflow_gpu-1.11.0-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 6a8cd775cc7dad465e3b73da0574f20d3ea345ac3586217296c7de50ecc097fb
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 187
'1.12':
  wheel: tensorflow_gpu-1.12.3-cp36-cp36m-manylinux1_x86_64.whl
  sha256: 37134af7dfa027c40bad82ef10275bdcff60ba90c193ffbba553ccf0a6f650f1
  modules:
    sm_37 compute_37/6.0: 191
'1.13':
  wheel: tensorflow_gpu-1.13.2-cp37-cp37m-manylinux1_x86_64.whl
  sha256: 3376a5faa9d6cf3dd924cbbc2254e4b292ebe176554db033f756dd505178bd97
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.3 compute_37/6.3 compute_52/6.3 compute_60/6.3 compute_61/6.3 compute_70/6.3
    : 218
'1.14':
  wheel: tensorflow_gpu-1.14.0-cp37-cp37m-manylinux1_x86_64.whl
  sha256: a2528c9ab069599b7c6f9f2f1f751bcb5467b49a4960580a225d7b612dba396e
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.3 compute_37/6.3 compute_52/6.3 compute_60/6.3 compute_61/6.3 compute_70/6.3
    : 247
'1.15':
  wheel: tensorflow_gpu-1.15.5-cp37-cp37m-manylinux2010_x86_64.whl
  sha256: d0f9afbdc4d3d66870e626462733ac0ea92757b0c2c92279305d13b12a2f84e8
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.3 compute_37/6.3 compute_52/6.3 compute_60/6.3 compute_61/6.3 compute_70/6.3
    : 235
'2.0':
  wheel: tensorflow_gpu-2.0.4-cp37-cp37m-manylinux2010_x86_64.whl
  sha256: 3fea5a67531394b1d7a5a7817459145ba5c3f98a68095455e29a855fabdc1822
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.3 compute_37/6.3 compute_52/6.3 compute_60/6.3 compute_61/6.3 compute_70/6.3
    : 229
'2.1':
  wheel: tensorflow-2.1.4-cp37-cp37m-manylinux2010_x86_64.whl
  sha256: b0a8bbab58bab297ec9cffa2df4dae0d03560acefe89ef6a31db00ce4cce022c
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.4 compute_37/6.4 compute_52/6.4 compute_60/6.4 compute_61/6.4 compute_70/6.4
    : 233
'2.2':
  wheel: tensorflow-2.2.3-cp38-cp38-manylinux2010_x86_64.whl
  sha256: ad78577b15990f475070f41fe470f0cea8f7e03b0961e1588269171a2d9e170c
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.4 compute_37/6.4 compute_52/6.4 compute_60/6.4 compute_61/6.4 compute_70/6.4
    : 241
'2.3':
  wheel: tensorflow-2.3.4-cp38-cp38-manylinux2010_x86_64.whl
  sha256: 348090e6a86eee4b75eef5f72786da440c5fbf7b31bbd189758436025c0a23a9
  modules:
    sm_35 sm_37 sm_52 sm_60 sm_61 sm_70: 1
    sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_70/6.4: 240
'2.4':
  wheel: tensorflow-2.4.4-cp38-cp38-manylinux2010_x86_64.whl
  sha256: d130f829e6245fd825262d191d222e31f29d19cf9f7824401bee5e40350bef86
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80: 8
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.0: 243
'2.5':
  wheel: tensorflow-2.5.3-cp39-cp39-manylinux2010_x86_64.whl
  sha256: d44ca21e797590117cfa6ef99e916d983d40c6ac6e0c05afc6c4c51cde06e8d7
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_75/6.3: 922
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.2: 279
'2.6':
  wheel: tensorflow-2.6.5-cp39-cp39-manylinux2010_x86_64.whl
  sha256: 9d1c677ea56e8448c0c99119e97825bc5f13dc5989aab579f8b02da8ff82aa2b
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_75/6.3: 1182
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.2: 284
'2.7':
  wheel: tensorflow-2.7.4-cp39-cp39-manylinux2010_x86_64.whl
  sha256: c4597635dd71fc6809b7fffcb462524d73e2ade09da61844059e6a2fead71140
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_75/6.3: 1758
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.2: 288
'2.8':
  wheel: tensorflow-2.8.4-cp310-cp310-manylinux2010_x86_64.whl
  sha256: 4482b736d9fbe962313ab25dcec423070bbe3fe1a6ecdf69b33a7d1f359577a5
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 compute_75/6.3: 1823
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.2: 288
'2.9':
  wheel: tensorflow-2.9.3-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 0bfe69d67a2c866b531fa82ea01eda7e40efee31b95bbae2c58f47dfe0a5e1f8
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 compute_80/7.0: 1833
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.2: 290
'2.10':
  wheel: tensorflow-2.10.1-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 20f1d579b849afaea7b10f7693dc43b1d07321d279a016f01e2ddfe971d0d8af
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 compute_80/7.0: 1883
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.2: 259
'2.11':
  wheel: tensorflow-2.11.1-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 9a96595e0c068d54717405fa12f36b4a5bb0a9fc53fb9065155a92cff944b35b
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 compute_80/7.0: 1887
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.2: 259
'2.12':
  wheel: tensorflow-2.12.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 857a1e331cc34f399236642dbf4ac8f3ca4f36e2df04e45516819db1b3c827c1
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 compute_80/7.0: 1887
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.8: 266
'2.13':
  wheel: tensorflow-2.13.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: c2f109daa5d0cbabb3df5fdebcde0ca895d891e18d03e08cb6742c96a6be7012
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 compute_80/7.1: 1887
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.8: 246
'2.14':
  wheel: tensorflow-2.14.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: c9aa05a98450fa5bc4efd529383b7d15c10ec12b0238a6744baa1508c4bfa4d5
  modules:
    sm_35 sm_50 sm_60 sm_70 sm_75 compute_80/7.1: 1149
    sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/7.8: 246
'2.15':
  wheel: tensorflow-2.15.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: bb0edd69103c154245c5f209f0507355cc68ba7e4de350084bc31edc562478e4
  modules:
    sm_50 sm_60 sm_70 sm_75 compute_80/7.1: 1149
    sm_50 sm_60 sm_70 sm_75 sm_80 compute_80/8.1: 248
'2.16':
  wheel: tensorflow-2.16.2-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 5badc6744672a3181c012b6ab2815975be34d0573db3b561383634acc0d46a55
  modules:
    sm_50 sm_60 sm_70 sm_80 compute_90a/8.0: 1149
    sm_50 sm_60 sm_70 sm_80 sm_90 compute_90/8.1: 276
'2.17':
  wheel: tensorflow-2.17.1-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 0c3452ab09940cbc3be896641b256855ba92154b79a90c864c5b2be79db78a64
  modules:
    sm_60 sm_70 sm_80 sm_89 compute_90a/8.3: 1149
    sm_60 sm_70 sm_80 sm_89 sm_90 compute_90/8.1: 277
'2.18':
  wheel: tensorflow-2.18.1-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 442d2a774811789a8ad948e7286cb950fe3d87d3754e8cc6449d53b03dbfdaa6
  modules:
    sm_60 sm_70 sm_80 sm_89 compute_90a/8.3: 1149
    sm_60 sm_70 sm_80 sm_89 sm_90 compute_90/8.3: 283
'2.19':
  wheel: tensorflow-2.19.1-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 35a6950f3fee0ad2d1668241d31684676f2e6eceb613cbeef960ea22014ef8fb
  modules:
    sm_60 sm_70 sm_80 sm_89 compute_90a/8.5: 1149
    sm_60 sm_70 sm_80 sm_89 sm_90 compute_90/8.3: 281
'2.20':
  wheel: tensorflow-2.20.0-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  sha256: 25265b0bc527e0d54b1e9cc60c44a24f44a809fe27666b905f0466471f9c52ec
  modules:
    sm_60 sm_70 sm_80 sm_89 compute_90a/8.5: 1149
    sm_60 sm_70 sm_80 sm_89 sm_90 compute_90/8.3: 320
'2.21':
  wheel: tensorflow-2.21.0-cp312-cp312-manylinux_2_27_x86_64.whl
  sha256: b3b95643c4e70eb925839938fb35cbe142f317ec84af6844ee61513713bb13c0
  modules:
    sm_60 sm_70 sm_80 sm_89 compute_90/8.5: 1149
    sm_60 sm_70 sm_80 sm_89 sm_90 compute_90/8.3: 330
'2.22':
  wheel: tensorflow-2.22.0-cp312-cp312-manylinux_2_27_x86_64.whl
  sha256: f27fe0cc44131c88943ab59a1b3f9339c0be7c9b83b8540b547387c8900c7dae
  modules:
    sm_60 sm_70 sm_80 sm_89 compute_90/8.5: 1149
    sm_60 sm_70 sm_80 sm_89 sm_90 compute_90/8.3: 336
