# The kernels in each TensorFlow release. scripts/kernel-facts writes this file from the wheels.
# `modules` counts the fatbins by the forms that they hold: machine code (sm_80), and PTX with its version.
'0.12':
  wheel: tensorflow_gpu-0.12.0-cp34-cp34m-manylinux1_x86_64.whl
  sha256: 7f02b9526b9dd9ad005c707161441b33f340bcbcf81891a1852483bb04868ba3
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 119
'1.0':
  wheel: tensorflow_gpu-1.0.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 2b670808f57c356c251f9cd09b375eb0ea333b61944af09b4b22d33cdcd38694
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 121
'1.1':
  wheel: tensorflow_gpu-1.1.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: e1c85bf6d7cf1bf00d2267718a7baffce0a2b9936123d2e5318c0e41358b45fd
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 130
'1.2':
  wheel: tensorflow_gpu-1.2.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 857662ab01135eaca472c70cb550a68d2fd93d7907008be258cb4e788f075246
  modules:
    sm_30 sm_35 sm_52 compute_30/5.0 compute_35/5.0 compute_52/5.0: 133
'1.3':
  wheel: tensorflow_gpu-1.3.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 879c31d2681f122cc813bdb4a24959b4f7995577e68fadfc5accbb041b7bdffe
  modules:
    ? sm_30 sm_35 sm_37 sm_52 sm_60 sm_61 compute_30/5.0 compute_35/5.0 compute_37/5.0 compute_52/5.0 compute_60/5.0 compute_61/5.0
    : 145
'1.4':
  wheel: tensorflow_gpu-1.4.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: d834abbad421ccdcf1406c524857bb097852a8899f2d8ab642ff361160011ac6
  modules:
    ? sm_30 sm_35 sm_37 sm_52 sm_60 sm_61 compute_30/5.0 compute_35/5.0 compute_37/5.0 compute_52/5.0 compute_60/5.0 compute_61/5.0
    : 157
'1.5':
  wheel: tensorflow_gpu-1.5.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 6f925cdc56cf7f69a3c1c12574b64c8231c4d9c65db4c50989a504188d639cae
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 171
'1.6':
  wheel: tensorflow_gpu-1.6.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 39fec463f8a9b4ff3c3b69de7cd291d624b7df8d0522ad282125fbd50f47338a
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 173
'1.7':
  wheel: tensorflow_gpu-1.7.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 9cd4f199b800e08e5252b9ba3686ee970532a28cdbaf84168e5ec30d93263dc8
  modules:
    sm_30 sm_35 sm_50 sm_52 sm_60 sm_61: 2
    sm_30 sm_35 sm_50 sm_52 sm_60 sm_61 sm_70 compute_70/6.0: 18
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 173
    sm_50 sm_52 sm_60 sm_61: 3
    sm_50 sm_52 sm_60 sm_61 sm_70: 2
    sm_60: 3
    sm_61: 3
    sm_70: 3
'1.8':
  wheel: tensorflow_gpu-1.8.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 95ceb6a52a0c7c244dca0d3197d0b585fbb02a5c503aea49e851c89178f80f80
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 174
'1.9':
  wheel: tensorflow_gpu-1.9.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: a112df5c4759e759c16a68fe07720e6b270d5c18163f9b8a35fe1414d2d38cdd
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 175
'1.10':
  wheel: tensorflow_gpu-1.10.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 4d07fe949d3d4adcaf8a6b0435fb272faf4c809645458b30fe4f187bc7365de4
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 177
'1.11':
  wheel: tensorflow_gpu-1.11.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 7bf56d741cd1c337db8b5e8c7d630e6bd1d8ff960b712770fc020d5b6f872624
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 177
'1.12':
  wheel: tensorflow_gpu-1.12.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: da799ad89780c21380fdbb99f3ecf73488dbfdca0715493c6931c2710c710e62
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.0 compute_37/6.0 compute_52/6.0 compute_60/6.0 compute_61/6.0 compute_70/6.0
    : 181
'1.13':
  wheel: tensorflow_gpu-1.13.1-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 1cd568d453144f20b8e9435169bbf06cf444f7c97e714d2ba5ded14ce65dbb24
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.3 compute_37/6.3 compute_52/6.3 compute_60/6.3 compute_61/6.3 compute_70/6.3
    : 210
'1.14':
  wheel: tensorflow_gpu-1.14.0-cp33-cp33m-manylinux1_x86_64.whl
  sha256: 71ab378b22ffb457cffeb01d48a31ba00cf90a8cea1ab18b84bd0efe0f207d7d
  modules:
    ? sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_35/6.3 compute_37/6.3 compute_52/6.3 compute_60/6.3 compute_61/6.3 compute_70/6.3
    : 239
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
  wheel: tensorflow-2.22.1-cp312-cp312-manylinux_2_27_x86_64.whl
  sha256: b4798cd26a93f4a13a9b2b5c6559b42fde3ec7b60c60a13d6e523e78d93756fd
  modules:
    sm_60 sm_70 sm_80 sm_89 compute_90/8.5: 1149
    sm_60 sm_70 sm_80 sm_89 sm_90 compute_90/8.3: 336
