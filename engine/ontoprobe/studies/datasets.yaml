# The studies' public sets: study, then name. A file is `its place in the set: [its path in the repository, SHA-256]`.
# `licence` is what the pinned repository states. `is_third_party` marks a copy that its makers do not keep.
analogy:
  u2:
    - repository: asahi417/analogy-language-model
      commit: d2f223e8249dff60cada3ca59ce8d9af97f79aa2
      credit: Ushio et al. 2021
      licence: none stated
      files:
        test.jsonl: [data/u2/test.jsonl, 8975f03d91e49a180f4c9bc4b8b3a511804498eb377fa6cb0762ec9ee0c4f872]
        valid.jsonl: [data/u2/valid.jsonl, 57cc2c17fce6fb817f080e1f4323eefbf371904f181635b00da209b686864081]
  u4:
    - repository: asahi417/analogy-language-model
      commit: d2f223e8249dff60cada3ca59ce8d9af97f79aa2
      credit: Ushio et al. 2021
      licence: none stated
      files:
        test.jsonl: [data/u4/test.jsonl, f2e7dc719e45347d4363b769d83b7fef47a41bf3c8c0ede21cb5b7c7cd3d1558]
        valid.jsonl: [data/u4/valid.jsonl, 6ed6d3b84f4ce7c7230b760635befc8a25a8ebde565e69282fc50dbeea75d7c4]
  bats:
    - repository: asahi417/analogy-language-model
      commit: d2f223e8249dff60cada3ca59ce8d9af97f79aa2
      credit: Ushio et al. 2021
      licence: none stated
      files:
        test.jsonl: [data/bats/test.jsonl, 5d7b723ef16086714d44eec3b3ca2f2fbf950d4980786eb6b511db6d83bbe0f0]
        valid.jsonl: [data/bats/valid.jsonl, 66de1f1ec9a7058029da3379e8a0b5339afb6f7bd885e8627249d5cd2d86809e]
  google:
    - repository: asahi417/analogy-language-model
      commit: d2f223e8249dff60cada3ca59ce8d9af97f79aa2
      credit: Ushio et al. 2021
      licence: none stated
      files:
        test.jsonl: [data/google/test.jsonl, 126f98cf2ba38c7eba407db65fa6aa0648e5668d581e367be1b186213d7348cb]
        valid.jsonl: [data/google/valid.jsonl, 5d98c3eeffd8e5449785f5a28b2b037241425785426aad997ae88920426ea721]
diagnostics:
  diagnostics:
    - repository: aetting/lm-diagnostics
      commit: 080de8d8b29a3d6f5fe133af73d7e9170f4d4c0c
      credit: Ettinger 2020
      licence: MIT
      files:
        CPRAG-102.tsv: [datasets/CPRAG-102/CPRAG-102.tsv, d06ea9e3d97f8647839fe69b77817f4554e1fd1c79b8a3074bbfec44bbc05afb]
        ROLE-88.tsv: [datasets/ROLE-88/ROLE-88.tsv, 06a3dfdfbeb3fe0a86fcf4fdbe388c4384c69749b39a8ba3abd6eccf2712915e]
        NEG-136-NAT.tsv: [datasets/NEG-136/NEG-136-NAT.tsv, 60c090ed858850ee7eef47956c97db0ffe10e3e4842c0ec1d9094308c3ca67af]
        NEG-136-SIMP.tsv: [datasets/NEG-136/NEG-136-SIMP.tsv, 3691043f229d247a2d8de572e505e929e17f5726ee58b5ad1c515232ce46e0f0]
    - repository: kanishkamisra/emnlp-bert-priming
      commit: a084b11a2b620879eee1b77900a6214350d23441
      credit: Misra et al. 2020
      licence: MIT
      files:
        priming-stimuli.csv: [data/raw_stimuli.csv, c6b90af95e22d7e5aa14f66fb648327efff19869ccaac07d7ab2352c82f585a1]
        priming-authors-results.csv: [data/example_data.csv, 867e92f8b8ebb63ebbec706cd09d21d08dbb479b6c6baa9f25f4e63ea5dc7398]
facts:
  bear:
    - repository: lm-pub-quiz/BEAR
      commit: 3818fdc029d335b603631255c135d2a87b0bd24d
      credit: Wiland et al. 2024
      licence: none stated
      files:
        P103.jsonl: [BEAR/P103.jsonl, b11e836eead333ab0c8c14af4f0d2c749359f46edb94729571ad94b4b1c7fd75]
        P105.jsonl: [BEAR/P105.jsonl, e984dbc295cc48419a7a3012f64f8939b39c02b2db611cb60c3c2cf82662ba6a]
        P108.jsonl: [BEAR/P108.jsonl, 37794938802f0db434c0bd6b6df56aeebe5c1acd212a1640fa3af1536327b879]
        P115.jsonl: [BEAR/P115.jsonl, 3d505b0625fc9ebae01cda228f35ca43b56f7303db0e73480401016e16d1373f]
        P127.jsonl: [BEAR/P127.jsonl, d5a1e69acee8bd9506ce60c9db1d421303f02f97850cf2c221eddbcd401c9de7]
        P1303.jsonl: [BEAR/P1303.jsonl, 6c70d12403a218e4c125d3c290a2752dda67969b9ff45fc492a82897e4dba873]
        P131.jsonl: [BEAR/P131.jsonl, d192bc1668ae4065dc6b367071ae8dee0de48480207c0913fc7f96cb28c8aba7]
        P137.jsonl: [BEAR/P137.jsonl, 2584df42c093af5c7a6967a4bb896847ca4027d320bf846b33c5f83d3544368a]
        P1376.jsonl: [BEAR/P1376.jsonl, 432e4bad0b89193780cbc0f61ee57dba266d560feb991900252b63ec7b350e63]
        P1412.jsonl: [BEAR/P1412.jsonl, 6c45c7ddb795a8d774ad46e93257f38f6bae6342057449682b992293e6a3df26]
        P1441.jsonl: [BEAR/P1441.jsonl, b9990ad76a3902861f69049b1a972e1f109ac0e3776d439501999f81d241d277]
        P1532.jsonl: [BEAR/P1532.jsonl, 572ebe8692eab54d40e8426519d862581af1e00252f237329958b1b65a3e8a66]
        P162.jsonl: [BEAR/P162.jsonl, f87c5cd4aeb179250cb8d222ee805dfcec7d313eec7d86c81511b1a68ed789c5]
        P170.jsonl: [BEAR/P170.jsonl, 6947e82ba0b000b75759261da1d9d6f9398e5bb8437a60ecc22e74fa4bf3c88a]
        P171.jsonl: [BEAR/P171.jsonl, 5b9dc5d3ae9aa17d19d24b5dc93f3fc0ee30319f5149ffed168dc8e0424ef54f]
        P175.jsonl: [BEAR/P175.jsonl, 9c199a2601953518138f2176eb5133ad72dd42d2aa1600c1622a726a62f9d352]
        P176.jsonl: [BEAR/P176.jsonl, a163601f70c159a29beea17649470ab402d1c82e7ed4aa70cbdebb7f5950222f]
        P177.jsonl: [BEAR/P177.jsonl, 2617927e5d01736e6c0b9c76d6c0b76526b44bc85c75103b87e81e7467e4d503]
        P178.jsonl: [BEAR/P178.jsonl, 8211500770aa141f1f1387e4321946890d5829f209e12223d512a0c8c51742c6]
        P179.jsonl: [BEAR/P179.jsonl, 5fc9582a9d63b744e2bb3347c800823e85027378382d6494a5edda6d87ffc8c9]
        P185.jsonl: [BEAR/P185.jsonl, db72023cc7a695786186bba79636a1031ea42d530adf1f6cbcf36ec359658ae1]
        P19.jsonl: [BEAR/P19.jsonl, 9e46f6a857dc310c55eca994afb4185e0e5fea9b473853102fd21e9b4d7681d2]
        P190.jsonl: [BEAR/P190.jsonl, 9c6eff20fae7bcf0443ed3e9b645b5c0b1dcb52fde5424ddfb4024041aeb1259]
        P20.jsonl: [BEAR/P20.jsonl, be5ec35aa397c13f5afbff1d544f6a809955883d6e4ad18f20861bbea9b86c30]
        P206.jsonl: [BEAR/P206.jsonl, 78cbc6bb636524e342457fd9d1bacb301186b38f93e94a5bcf567981264fb7c5]
        P26.jsonl: [BEAR/P26.jsonl, f5eb625886b3cfe1db4b7e44aad145c95137e5afde726210ee5ecbd2c9b780b8]
        P2632.jsonl: [BEAR/P2632.jsonl, 1f9dd226ac586d4abae1960725b72dbd339795086354b69aae187cf53dda3461]
        P27.jsonl: [BEAR/P27.jsonl, 3b10871f460d2c0327f0f0338f180582fdf67f18b890d23b3fbe0f5e4f8c4c14]
        P272.jsonl: [BEAR/P272.jsonl, c6bc8af776b87ca5628227ec757b59355cb709d4624ee62035e7922ec0b00191]
        P291.jsonl: [BEAR/P291.jsonl, 699fb201bea6bc69b8010f546ee76b52b90fa5465e57f9dcf819288861919c28]
        P30.jsonl: [BEAR/P30.jsonl, e63938f003ba9f65faf4b6156d86e0326240e47ee9b9a8d8e2a66bc5e39a0264]
        P3373.jsonl: [BEAR/P3373.jsonl, 48277edbcb235ce525c8cba646ebab474156043530ad5876374b609855da7927]
        P344.jsonl: [BEAR/P344.jsonl, 5de8903d9b731c8bfe8bc4bd80585328556fc616c2fa909612de4074339aba04]
        P36.jsonl: [BEAR/P36.jsonl, 7734af16de888da0f48e6bfda73cf95d6623437df7f830d8eb9c25ebadd7fba6]
        P364.jsonl: [BEAR/P364.jsonl, 79e413977f823e98b6983bf177845d37845d1b0c0a6ae1dbc57e25134c02ee98]
        P37.jsonl: [BEAR/P37.jsonl, 8fc416a87a54060def9f0610d9809ea3b5df43d53bdca6ab02be3df52f323005]
        P403.jsonl: [BEAR/P403.jsonl, 20f61ea85eaaa683b62895648d27db1984f282e764c7def92f6a0d62ebebbb04]
        P412.jsonl: [BEAR/P412.jsonl, 07f7b9b97692ac90026bc3011f3841eb1e9a88a92a20006b71b40df4761b75d2]
        P413.jsonl: [BEAR/P413.jsonl, 5d1827850c3cbaf112d030ec49ddb96edd5220350812429ae864da42fa22df6a]
        P427.jsonl: [BEAR/P427.jsonl, a871a456672e7c62f4bffb29731c33e53ef6ed4db96db91e47616f992685028f]
        P449.jsonl: [BEAR/P449.jsonl, 20837621fcec23f2f70cc20bde618a3cb2350c7a3d41eac80188bbb70b19bf2b]
        P4552.jsonl: [BEAR/P4552.jsonl, 3b355433eb338600e3b1194dc8575d0bed762af4ff31a4b81c6eff18da3a407f]
        P463.jsonl: [BEAR/P463.jsonl, f9799a2d2abe7f818406b7a5178a9a9045c0d79313c5854d585641090074d97a]
        P466.jsonl: [BEAR/P466.jsonl, af7bb663ea0904ddf057bb16a5e2817113da4f17342f9e16cb81c3566f07b7d0]
        P50.jsonl: [BEAR/P50.jsonl, 00addaa0dc43d885ba556a2f08c27a2d90bc5b9a839e1ac18d311c96828b9aca]
        P509.jsonl: [BEAR/P509.jsonl, 6a300de80a2dabdfc08636e853a51543c3f44d803f0e21cada65c23231dd0c38]
        P53.jsonl: [BEAR/P53.jsonl, 7be15895687cea2462c3243851af85cafee7ec8fc0f1d70f00fa166f6a99c803]
        P57.jsonl: [BEAR/P57.jsonl, e6da0902e7c7de1d4354e928b4139280cb86efa4cee743b4c0a8ae5a0c155eec]
        P58.jsonl: [BEAR/P58.jsonl, 406ff37b60bf3cb02d9703c45a934531e3607689030ca15cddc4a0f7eedcd8dd]
        P6.jsonl: [BEAR/P6.jsonl, e007d6d9bcc75d970891c4590582c34ff359084627463cc4e47e8e597d0d399a]
        P610.jsonl: [BEAR/P610.jsonl, 7807d53c6d35a2a543d5d47833a76414c08932cb765abbab0ad68a9f4ca870b4]
        P611.jsonl: [BEAR/P611.jsonl, c611947d707060a1590b4c031941fd62057444085e9d05c9d93bcc44bcf99bbd]
        P641.jsonl: [BEAR/P641.jsonl, 91155f6a666154367e6e06975903d693a07555cf7371f623ce4554e89ea8f5d5]
        P676.jsonl: [BEAR/P676.jsonl, d6bd0a15f135ac282b3effeff4f0c94fe878164fde2208bcb5dc9d95d70dd919]
        P6886.jsonl: [BEAR/P6886.jsonl, 9a9155db44da4881abf7272df8fc560bbe79d8d6c2396caabfd86d42617c5b02]
        P69.jsonl: [BEAR/P69.jsonl, f244230e8d009e12d2953715a055a999726d008dece2d8f2cba838777a687b96]
        P7937.jsonl: [BEAR/P7937.jsonl, 87b814f38c7ab10f0803c569adbf7eb86e4d9f0cf4d5957800d48a396c852857]
        P7959.jsonl: [BEAR/P7959.jsonl, 5fb418e17a8876074abb24eb1e2ec56ac10be033ab9698da5d4cac3c360bf68a]
        P87.jsonl: [BEAR/P87.jsonl, b1139764a3d530a7aa5b37c7b93cd4f8ecc0f7c884172f16da7e25e25a51cb0a]
        P98.jsonl: [BEAR/P98.jsonl, b7926d7a12801f83ae42735c037b099085ecdb04f4de41aabd7555d6fe92b02c]
        metadata_relations.json: [BEAR/metadata_relations.json, 2e5bf0645cd2bf1eb5533664a23a962cebf733ba4255f461d942c26e2ad3d8ab]
  pararel:
    - repository: yanaiela/pararel
      commit: cb5554678457beb5ac163d888f1ce8cf174b3f0b
      credit: Elazar et al. 2021
      licence: MIT
      caveat: Its facts are a copy of LAMA's, whose own repository states CC BY-NC 4.0, for non-commercial use.
      files:
        graphs_json/P1001.jsonl: [data/pattern_data/graphs_json/P1001.jsonl, 160413abdb74470f19ca0fc97fc54b8241b6526fb54a73dc8906fb79cbd9ee20]
        graphs_json/P101.jsonl: [data/pattern_data/graphs_json/P101.jsonl, 199eb2fbdcb6c26ac81ac0d48b485521d57fa961c9902840d4f5fc937f59e94c]
        graphs_json/P103.jsonl: [data/pattern_data/graphs_json/P103.jsonl, edb4df57360abb418ec72e96d518bd42f216ccac578bedbca6f5f769c76951fb]
        graphs_json/P106.jsonl: [data/pattern_data/graphs_json/P106.jsonl, 4066382c8e5d6038024aa1c601aa53fab7c48596677ed26d71240597d42ee5c1]
        graphs_json/P108.jsonl: [data/pattern_data/graphs_json/P108.jsonl, 0fb4993970e59f5acec2af83b3bba9c54b171db201f46ad28967f79a054dc220]
        graphs_json/P127.jsonl: [data/pattern_data/graphs_json/P127.jsonl, aa5d85fe2e44b9776e6b16b7ff7ef462a85f09b33315d31106939f0e74fd7917]
        graphs_json/P1303.jsonl: [data/pattern_data/graphs_json/P1303.jsonl, 5918d169f43d7486459d421816a9d2cd1935c4e857f2de01ebcae7120dddb94c]
        graphs_json/P131.jsonl: [data/pattern_data/graphs_json/P131.jsonl, a0e7cd10922b61fb6b200c2c3b3a33cd0c6944446a7659b66b269a21762ecaa7]
        graphs_json/P136.jsonl: [data/pattern_data/graphs_json/P136.jsonl, 677f9878d4d26a53de5d5c874fe5e28cd1a37b3ef678acac36944df4c01134ca]
        graphs_json/P1376.jsonl: [data/pattern_data/graphs_json/P1376.jsonl, 67c9bc7dc08bcca42ba5d5fbd11b35c0bcf41a961bba87d760e4b29f196a9bbd]
        graphs_json/P138.jsonl: [data/pattern_data/graphs_json/P138.jsonl, a15d8689fb52c2245cb76244ac4fce40eef868c445473b94d5888586a46fc3ad]
        graphs_json/P140.jsonl: [data/pattern_data/graphs_json/P140.jsonl, 1adf3a553047050b195e9305efe0fb3bf34d913b320818a3e88c1fdd161789df]
        graphs_json/P1412.jsonl: [data/pattern_data/graphs_json/P1412.jsonl, b2869ca24f313bbfd815a02259bf53c37ce39df0b11a2704f791df47b1e12b3d]
        graphs_json/P159.jsonl: [data/pattern_data/graphs_json/P159.jsonl, 9679b341f4fb8ea9d48d9398bc439a8869908e485818638a4345437f9ee97002]
        graphs_json/P17.jsonl: [data/pattern_data/graphs_json/P17.jsonl, 2717b226dbca5237ec3e8e405a6464baedc5c4d7b13554204aafa76df740f711]
        graphs_json/P176.jsonl: [data/pattern_data/graphs_json/P176.jsonl, 13aa5d5af04b58b16b9b6a99ba6c96dbdef7a4fae7dcceaffaa67a2ce5301401]
        graphs_json/P178.jsonl: [data/pattern_data/graphs_json/P178.jsonl, 5fbdd8e8a6dc85a686a7067bdc0d6fd35307e5c17b121ddcecdcd2da448d1313]
        graphs_json/P19.jsonl: [data/pattern_data/graphs_json/P19.jsonl, 7c6016bb80b386b8e7f8a99d5c73ea925ed2b9f29d5c0c9c252938c9533b3522]
        graphs_json/P190.jsonl: [data/pattern_data/graphs_json/P190.jsonl, 5edac1cbc8454283623b6e20304a78c53b28ce0bb998826d358a8739809077a3]
        graphs_json/P20.jsonl: [data/pattern_data/graphs_json/P20.jsonl, a209a17ecb4ccf0f67261072e97596900d9e77bdd70c3e8a99654af1039f98a4]
        graphs_json/P264.jsonl: [data/pattern_data/graphs_json/P264.jsonl, 53274030ad439f0bfb85bda4390fd7f7a9868c8a3f68e151e08c91e596e7bc74]
        graphs_json/P27.jsonl: [data/pattern_data/graphs_json/P27.jsonl, e5ce71502ec3c287749e649a1ac4640878801b3dfc49df8eea1c8fca65347f76]
        graphs_json/P276.jsonl: [data/pattern_data/graphs_json/P276.jsonl, 2ee34c4fda9d9352f6eba0d8b41b0313ce2eb24ed3cabc4ac131c9f1e9cd1fc5]
        graphs_json/P279.jsonl: [data/pattern_data/graphs_json/P279.jsonl, ff2b73df5edb13718a5f4bb2004e924ff99314e6625bd35c0ca4aab9dd7363ec]
        graphs_json/P30.jsonl: [data/pattern_data/graphs_json/P30.jsonl, 69f0152df42e17dca5c3181ddf1ccca8110fba50fd4b61fe9e48c22c8e5adb93]
        graphs_json/P36.jsonl: [data/pattern_data/graphs_json/P36.jsonl, 78cbc36c71073ee993b2f7194c9b216af839859cefb0186cef2c2bc89f377def]
        graphs_json/P361.jsonl: [data/pattern_data/graphs_json/P361.jsonl, 5255cd61805e25590013518aec793b2bc51d635a02a9088cf0b5788f9db4c1a8]
        graphs_json/P364.jsonl: [data/pattern_data/graphs_json/P364.jsonl, c96f42f6dde8ed78be284bfc3666056304d399e0372beb2fb629382feeb9ca3f]
        graphs_json/P37.jsonl: [data/pattern_data/graphs_json/P37.jsonl, b5c4ad242edcf9104c4fb0caa3a470ac3bc2a5cfd02f160d5b0d96969f63bfea]
        graphs_json/P39.jsonl: [data/pattern_data/graphs_json/P39.jsonl, 51de02294859454289284c781bbcd54e038842d0040e55f598ead3652035307f]
        graphs_json/P407.jsonl: [data/pattern_data/graphs_json/P407.jsonl, a87b9e7d7728de1f782013edee4567e7c5fe6242419c691f48a4177d166df532]
        graphs_json/P413.jsonl: [data/pattern_data/graphs_json/P413.jsonl, 3d1e94ada2e9f27eb99275f2e07c80d21b9a5ea677fe6fa751395ffc778ba0fe]
        graphs_json/P449.jsonl: [data/pattern_data/graphs_json/P449.jsonl, cea08d3d7df17f648d84814a7c607476f8fc4291b94976b88658f1b35cf90fb8]
        graphs_json/P463.jsonl: [data/pattern_data/graphs_json/P463.jsonl, 7973e666b4e33c05f8a8cfec6cbd0b3d09edf40bf9a7a3833e12bc3737399ce6]
        graphs_json/P47.jsonl: [data/pattern_data/graphs_json/P47.jsonl, 329108ae3e0138c7af09697b1ea33e1808ccdbe8931d05c02b5334b686b229e2]
        graphs_json/P495.jsonl: [data/pattern_data/graphs_json/P495.jsonl, 3a2abf7c9ffcf1753e27efa15a915d838c472f5e52f249410d0af47cfac7d9c2]
        graphs_json/P530.jsonl: [data/pattern_data/graphs_json/P530.jsonl, cc6193686be94ed9fe37deb765753e11c714f6f473e2b2bc171839700b31915d]
        graphs_json/P740.jsonl: [data/pattern_data/graphs_json/P740.jsonl, dc588e68ea43ac4f9ef3942d3d3b4b0aee0c099f72001caf51036b0da54f61a7]
        graphs_json/P937.jsonl: [data/pattern_data/graphs_json/P937.jsonl, 05a2822a2d62a012ea80f6e92401b6990a5ce05fc6543a4df6b34b4b3cacc2dd]
        trex_lms_vocab/P1001.jsonl: [data/trex_lms_vocab/P1001.jsonl, 52b3af82c655e626a50cdd68fa863e7f316ce1b1fc08cba870569683e7358212]
        trex_lms_vocab/P101.jsonl: [data/trex_lms_vocab/P101.jsonl, e359b3c7e51932d5d37578dac7c5878154f2a2d5d7f4cbcdd9cbd92ff0d3085f]
        trex_lms_vocab/P103.jsonl: [data/trex_lms_vocab/P103.jsonl, cef912becd5286900e7c437923cf4ed1c6793b27501aa0a5220db99486b0ce93]
        trex_lms_vocab/P106.jsonl: [data/trex_lms_vocab/P106.jsonl, 099f7ca1b0184c41a88e92db0a23dd79248142e9e8d79d9394af6aa9088fca8c]
        trex_lms_vocab/P108.jsonl: [data/trex_lms_vocab/P108.jsonl, f828d9a423892e79d14c58772df641697ba8579a629a12542d42c4f1dcb006fc]
        trex_lms_vocab/P127.jsonl: [data/trex_lms_vocab/P127.jsonl, e3011892d71ae0d765b4cc35e2b82c5c47da3f0c242c4debe647ad9fdd622f07]
        trex_lms_vocab/P1303.jsonl: [data/trex_lms_vocab/P1303.jsonl, 2ed289d8f493f1cb6dd43ec3d6f1b16f1479aa448511a949ecd7102999ab555a]
        trex_lms_vocab/P131.jsonl: [data/trex_lms_vocab/P131.jsonl, 0572360f5ff33aee92bb005f75c39480159ced4414c936058a4a5b6c22d6d41e]
        trex_lms_vocab/P136.jsonl: [data/trex_lms_vocab/P136.jsonl, 50480112fccf699c0ff0dd14b11be6a6be5aed0889cd9e630f38b0f41a8d920f]
        trex_lms_vocab/P1376.jsonl: [data/trex_lms_vocab/P1376.jsonl, 09fa84454837d2e770a2f7310bbcd983c8dbbf644bfd66f35eb9f071a22e906a]
        trex_lms_vocab/P138.jsonl: [data/trex_lms_vocab/P138.jsonl, 83b2dfa0c08adf1f237075d2ed4c5d8fafcdf2752dcd289f85580ee6a8b3570f]
        trex_lms_vocab/P140.jsonl: [data/trex_lms_vocab/P140.jsonl, e886f8cfdb904cca62c7269f886dc7deee02d62374ed6247e6a82916a21ee191]
        trex_lms_vocab/P1412.jsonl: [data/trex_lms_vocab/P1412.jsonl, 75fba35da4fde82d3aee62f6fe5d4a605f55250068b0ae24668949faab5b0a93]
        trex_lms_vocab/P159.jsonl: [data/trex_lms_vocab/P159.jsonl, 073da626910a00ee7b48378f53e63bbb304fe1888ff76497d7d6dfabcf8d9b5e]
        trex_lms_vocab/P17.jsonl: [data/trex_lms_vocab/P17.jsonl, c22ab76b0fc19a16dc30f48e7756ec01188393d237a21e4dd6b698b6039d50f2]
        trex_lms_vocab/P176.jsonl: [data/trex_lms_vocab/P176.jsonl, 170dfb30709338cfeea8134cf988bbaf91228a7008b283b291d9bd3429ce5315]
        trex_lms_vocab/P178.jsonl: [data/trex_lms_vocab/P178.jsonl, a9fd9f62b9465c7d9253899ce09b544def5480c7b73dc8a9b6721634ed3be236]
        trex_lms_vocab/P19.jsonl: [data/trex_lms_vocab/P19.jsonl, 3bac285f286bc522e7395ccbf64605f7dae2def0b9f8069f797afc80039ce9f5]
        trex_lms_vocab/P190.jsonl: [data/trex_lms_vocab/P190.jsonl, 9387e1f5c3423007f162147a7879b7449e4b3de1aeaabe432955bfe10045ccb2]
        trex_lms_vocab/P20.jsonl: [data/trex_lms_vocab/P20.jsonl, aa069ea86fefd1a6a91e1546e1dd1eff2c15d1b081a91b1d6da4305c16534fa3]
        trex_lms_vocab/P264.jsonl: [data/trex_lms_vocab/P264.jsonl, ab11d943bc33e598e512904cdf64c006682d966629dcee4eec0a299d411fae48]
        trex_lms_vocab/P27.jsonl: [data/trex_lms_vocab/P27.jsonl, d51f72fd953f9af80267d417294e5d00536fc5bf72b7631c74be07ba5306c04e]
        trex_lms_vocab/P276.jsonl: [data/trex_lms_vocab/P276.jsonl, 76fb008dd23b588c6d54c24d9eab307c2f1420f3655fff2d1c751d681b0bc2ea]
        trex_lms_vocab/P279.jsonl: [data/trex_lms_vocab/P279.jsonl, 669270748de6d09d12b98caa8a6882eb7d1a77e389a67ac3a4a06475e635a1e9]
        trex_lms_vocab/P30.jsonl: [data/trex_lms_vocab/P30.jsonl, a6ca14c63fc329a615b8356fa10800ab29697c02642fe4d982b9c5d2848d9f76]
        trex_lms_vocab/P31.jsonl: [data/trex_lms_vocab/P31.jsonl, 603c6c2897dc9a56ca3fc9096616313e9ca5f2d85d9da4b0a6cce3585e94770c]
        trex_lms_vocab/P36.jsonl: [data/trex_lms_vocab/P36.jsonl, 23632ee03b23422c9840960f9c65c98c12c172f5bb87d2fec20e16b12b17f92e]
        trex_lms_vocab/P361.jsonl: [data/trex_lms_vocab/P361.jsonl, df0b432a5e3f277b56b181d5865bf3437c1d800b7b1c006a036cf6df5dcd408c]
        trex_lms_vocab/P364.jsonl: [data/trex_lms_vocab/P364.jsonl, f491c685c9c02d25b08ba055b4bb4602acdf5b090a18f8d2c14f9a1fec00bcb1]
        trex_lms_vocab/P37.jsonl: [data/trex_lms_vocab/P37.jsonl, a12f9d791d3705bc7e5851e63ad58586493ee2d22a4428841251353db8f84186]
        trex_lms_vocab/P39.jsonl: [data/trex_lms_vocab/P39.jsonl, d9e8965405ced07d181ed336b445e623e458ffb210ddbb61388a09a30b4fe0a4]
        trex_lms_vocab/P407.jsonl: [data/trex_lms_vocab/P407.jsonl, 2db049b945c71f790e505f59c5c8cb0c05b7074a855c3c0caf4c6704d9ab44c9]
        trex_lms_vocab/P413.jsonl: [data/trex_lms_vocab/P413.jsonl, 4f81740225c4ba4923ad02398c2927255da66a90d1b3973bb09855756b47c721]
        trex_lms_vocab/P449.jsonl: [data/trex_lms_vocab/P449.jsonl, afab0cd4af7ed4a2a3696cdcf8fb490133123280f0b0c1734ca2b54ecbda3b41]
        trex_lms_vocab/P463.jsonl: [data/trex_lms_vocab/P463.jsonl, 1fbbe255eef166c642e395471baaeea9c1d0a619817d4c743f36bde46715088b]
        trex_lms_vocab/P47.jsonl: [data/trex_lms_vocab/P47.jsonl, 78b8f18968d940095135f8757d131f5234a3e34ebcb54fc8e24afebec38bea29]
        trex_lms_vocab/P495.jsonl: [data/trex_lms_vocab/P495.jsonl, 459e4c83c6b176fb224cef6d3d2b61a2a48c9fa5211eb3c07941bbd9bfea84c4]
        trex_lms_vocab/P527.jsonl: [data/trex_lms_vocab/P527.jsonl, 1373e71b17a1bdd45e01fc9781f814fa51c7abe2353708fe0f0e7609d7e53c7f]
        trex_lms_vocab/P530.jsonl: [data/trex_lms_vocab/P530.jsonl, 96121dfcb9acdbf9b66f8615a76154c310473acc2fe99d4513d4651c584b2777]
        trex_lms_vocab/P740.jsonl: [data/trex_lms_vocab/P740.jsonl, c9f236b77e57adf962aedbd694b319de9b2e18060a1d67fde6cde1ec3702161d]
        trex_lms_vocab/P937.jsonl: [data/trex_lms_vocab/P937.jsonl, 276eb975ec8a3ef9af5da3e54ab5bad12719f207baa88de1ee6c15d6f06b2922]
  lama:
    - repository: princeton-nlp/OptiPrompt
      commit: 9450bc96f28ac3df01337c79be079a2ac3defb5c
      credit: Petroni et al. 2019
      is_third_party: true
      licence: MIT
      caveat: These templates are LAMA's, and its own repository states CC BY-NC 4.0, for non-commercial use.
      files:
        relations.jsonl: [relation_metainfo/LAMA_relations.jsonl, a35bc05a53939b844dd2441fbf6f80d0a6a315fee61c863db81b9b37124699ba]
    - repository: yanaiela/pararel
      commit: cb5554678457beb5ac163d888f1ce8cf174b3f0b
      credit: Petroni et al. 2019, as Elazar et al. 2021 filtered it
      is_third_party: true
      licence: MIT
      caveat: These facts are LAMA's, and its own repository states CC BY-NC 4.0, for non-commercial use.
      files:
        P1001.jsonl: [data/trex_lms_vocab/P1001.jsonl, 52b3af82c655e626a50cdd68fa863e7f316ce1b1fc08cba870569683e7358212]
        P101.jsonl: [data/trex_lms_vocab/P101.jsonl, e359b3c7e51932d5d37578dac7c5878154f2a2d5d7f4cbcdd9cbd92ff0d3085f]
        P103.jsonl: [data/trex_lms_vocab/P103.jsonl, cef912becd5286900e7c437923cf4ed1c6793b27501aa0a5220db99486b0ce93]
        P106.jsonl: [data/trex_lms_vocab/P106.jsonl, 099f7ca1b0184c41a88e92db0a23dd79248142e9e8d79d9394af6aa9088fca8c]
        P108.jsonl: [data/trex_lms_vocab/P108.jsonl, f828d9a423892e79d14c58772df641697ba8579a629a12542d42c4f1dcb006fc]
        P127.jsonl: [data/trex_lms_vocab/P127.jsonl, e3011892d71ae0d765b4cc35e2b82c5c47da3f0c242c4debe647ad9fdd622f07]
        P1303.jsonl: [data/trex_lms_vocab/P1303.jsonl, 2ed289d8f493f1cb6dd43ec3d6f1b16f1479aa448511a949ecd7102999ab555a]
        P131.jsonl: [data/trex_lms_vocab/P131.jsonl, 0572360f5ff33aee92bb005f75c39480159ced4414c936058a4a5b6c22d6d41e]
        P136.jsonl: [data/trex_lms_vocab/P136.jsonl, 50480112fccf699c0ff0dd14b11be6a6be5aed0889cd9e630f38b0f41a8d920f]
        P1376.jsonl: [data/trex_lms_vocab/P1376.jsonl, 09fa84454837d2e770a2f7310bbcd983c8dbbf644bfd66f35eb9f071a22e906a]
        P138.jsonl: [data/trex_lms_vocab/P138.jsonl, 83b2dfa0c08adf1f237075d2ed4c5d8fafcdf2752dcd289f85580ee6a8b3570f]
        P140.jsonl: [data/trex_lms_vocab/P140.jsonl, e886f8cfdb904cca62c7269f886dc7deee02d62374ed6247e6a82916a21ee191]
        P1412.jsonl: [data/trex_lms_vocab/P1412.jsonl, 75fba35da4fde82d3aee62f6fe5d4a605f55250068b0ae24668949faab5b0a93]
        P159.jsonl: [data/trex_lms_vocab/P159.jsonl, 073da626910a00ee7b48378f53e63bbb304fe1888ff76497d7d6dfabcf8d9b5e]
        P17.jsonl: [data/trex_lms_vocab/P17.jsonl, c22ab76b0fc19a16dc30f48e7756ec01188393d237a21e4dd6b698b6039d50f2]
        P176.jsonl: [data/trex_lms_vocab/P176.jsonl, 170dfb30709338cfeea8134cf988bbaf91228a7008b283b291d9bd3429ce5315]
        P178.jsonl: [data/trex_lms_vocab/P178.jsonl, a9fd9f62b9465c7d9253899ce09b544def5480c7b73dc8a9b6721634ed3be236]
        P19.jsonl: [data/trex_lms_vocab/P19.jsonl, 3bac285f286bc522e7395ccbf64605f7dae2def0b9f8069f797afc80039ce9f5]
        P190.jsonl: [data/trex_lms_vocab/P190.jsonl, 9387e1f5c3423007f162147a7879b7449e4b3de1aeaabe432955bfe10045ccb2]
        P20.jsonl: [data/trex_lms_vocab/P20.jsonl, aa069ea86fefd1a6a91e1546e1dd1eff2c15d1b081a91b1d6da4305c16534fa3]
        P264.jsonl: [data/trex_lms_vocab/P264.jsonl, ab11d943bc33e598e512904cdf64c006682d966629dcee4eec0a299d411fae48]
        P27.jsonl: [data/trex_lms_vocab/P27.jsonl, d51f72fd953f9af80267d417294e5d00536fc5bf72b7631c74be07ba5306c04e]
        P276.jsonl: [data/trex_lms_vocab/P276.jsonl, 76fb008dd23b588c6d54c24d9eab307c2f1420f3655fff2d1c751d681b0bc2ea]
        P279.jsonl: [data/trex_lms_vocab/P279.jsonl, 669270748de6d09d12b98caa8a6882eb7d1a77e389a67ac3a4a06475e635a1e9]
        P30.jsonl: [data/trex_lms_vocab/P30.jsonl, a6ca14c63fc329a615b8356fa10800ab29697c02642fe4d982b9c5d2848d9f76]
        P31.jsonl: [data/trex_lms_vocab/P31.jsonl, 603c6c2897dc9a56ca3fc9096616313e9ca5f2d85d9da4b0a6cce3585e94770c]
        P36.jsonl: [data/trex_lms_vocab/P36.jsonl, 23632ee03b23422c9840960f9c65c98c12c172f5bb87d2fec20e16b12b17f92e]
        P361.jsonl: [data/trex_lms_vocab/P361.jsonl, df0b432a5e3f277b56b181d5865bf3437c1d800b7b1c006a036cf6df5dcd408c]
        P364.jsonl: [data/trex_lms_vocab/P364.jsonl, f491c685c9c02d25b08ba055b4bb4602acdf5b090a18f8d2c14f9a1fec00bcb1]
        P37.jsonl: [data/trex_lms_vocab/P37.jsonl, a12f9d791d3705bc7e5851e63ad58586493ee2d22a4428841251353db8f84186]
        P39.jsonl: [data/trex_lms_vocab/P39.jsonl, d9e8965405ced07d181ed336b445e623e458ffb210ddbb61388a09a30b4fe0a4]
        P407.jsonl: [data/trex_lms_vocab/P407.jsonl, 2db049b945c71f790e505f59c5c8cb0c05b7074a855c3c0caf4c6704d9ab44c9]
        P413.jsonl: [data/trex_lms_vocab/P413.jsonl, 4f81740225c4ba4923ad02398c2927255da66a90d1b3973bb09855756b47c721]
        P449.jsonl: [data/trex_lms_vocab/P449.jsonl, afab0cd4af7ed4a2a3696cdcf8fb490133123280f0b0c1734ca2b54ecbda3b41]
        P463.jsonl: [data/trex_lms_vocab/P463.jsonl, 1fbbe255eef166c642e395471baaeea9c1d0a619817d4c743f36bde46715088b]
        P47.jsonl: [data/trex_lms_vocab/P47.jsonl, 78b8f18968d940095135f8757d131f5234a3e34ebcb54fc8e24afebec38bea29]
        P495.jsonl: [data/trex_lms_vocab/P495.jsonl, 459e4c83c6b176fb224cef6d3d2b61a2a48c9fa5211eb3c07941bbd9bfea84c4]
        P527.jsonl: [data/trex_lms_vocab/P527.jsonl, 1373e71b17a1bdd45e01fc9781f814fa51c7abe2353708fe0f0e7609d7e53c7f]
        P530.jsonl: [data/trex_lms_vocab/P530.jsonl, 96121dfcb9acdbf9b66f8615a76154c310473acc2fe99d4513d4651c584b2777]
        P740.jsonl: [data/trex_lms_vocab/P740.jsonl, c9f236b77e57adf962aedbd694b319de9b2e18060a1d67fde6cde1ec3702161d]
        P937.jsonl: [data/trex_lms_vocab/P937.jsonl, 276eb975ec8a3ef9af5da3e54ab5bad12719f207baa88de1ee6c15d6f06b2922]
compounds:
  compounds:
    - repository: prajitdhar/Compounding
      commit: 189b343e76d16c585bf5d013ef28ad4551f67fe9
      credit: Reddy et al. 2011, Cordeiro et al. 2019
      is_third_party: true
      licence: Apache-2.0
      caveat: The makers of the ratings may have set other terms.
      files:
        cordeiro_100.txt: [data/cordeiro_100.txt, 358b95719c711a25617336b0b047f779194054d2f57b95a4cba489a8262de245]
        cordeiro_90.txt: [data/cordeiro_90.txt, 0e57cd14dad3663901de043f29ceeef8a9d62253b2cd431475d7e1f6701971ee]
        reddy_90.txt: [data/reddy_90.txt, b22bbe1ed3299ebe5bcaf89281580f718f50b972eb2ca1c995e2f77fba7f11e6]
    - repository: H-TayyarMadabushi/AStitchInLanguageModels
      commit: 9d1151a2bd51cc6ba61a7767465e10f1191e533d
      credit: Tayyar Madabushi et al. 2021
      licence: GPL-3.0
      files:
        sentences/dev.csv: [Dataset/Task1/SubTaskA/EN/ContextExcluded_IdiomIncluded/dev.csv, be12f778d0cad2ba33217319eda8f66ca1c21360672473c094fd1becb3a64af0]
        sentences/test.csv: [Dataset/Task1/SubTaskA/EN/ContextExcluded_IdiomIncluded/test.csv, 9682af47aa9844a4fff960b93c56d91e5802291e25315781a288329c6d57bbd4]
        sentences/train_few_shot.csv: [Dataset/Task1/SubTaskA/EN/ContextExcluded_IdiomIncluded/train_few_shot.csv, 6188b26ff94179e111aedeb46acab8835859460e3c216e12b82f3df218db2056]
        sentences/train_zero_shot.csv: [Dataset/Task1/SubTaskA/EN/ContextExcluded_IdiomIncluded/train_zero_shot.csv, c00ba8005775a1741f04f5ac8865154b39c7187172037e6d8e650e4c115c4cb4]
    - repository: marcospln/nctti
      commit: 98126bd4b848df91aedacd8dfcd0f44e71aaa210
      credit: Garcia et al. 2021
      licence: none stated
      files:
        nctti-sentences.csv: [data/sentids_en.csv, d1332dc924e28a54197ddde2de292328fb5800c5476ec83de606b8390782e3f0]
