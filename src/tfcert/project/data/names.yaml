# What package names in users' files stand for. All names are in their canonical form.

# Names that people write for a package of another name, often its module's.
renamed: {sklearn: scikit-learn, skimage: scikit-image, cv2: opencv-python, opencv: opencv-python, pil: pillow,
          yaml: pyyaml, pytorch: torch}

# conda's names for packages that PyPI calls otherwise.
conda_renamed: {matplotlib-base: matplotlib, opencv: opencv-python, pytorch: torch,
                seaborn-base: seaborn, py-opencv: opencv-python, pytables: tables,
                pyqt: pyqt5, msgpack-python: msgpack, python-graphviz: graphviz, py-xgboost: xgboost, dask-core: dask,
                py-xgboost-gpu: xgboost, keras-gpu: keras, keras-base: keras, tensorflow-base: tensorflow,
                numpy-base: numpy, python-flatbuffers: flatbuffers, pysoundfile: soundfile, brotli-python: brotli,
                python-fastjsonschema: fastjsonschema, python-tzdata: tzdata, python-xxhash: xxhash,
                pytorch-cpu: torch, pytorch-gpu: torch, python-blosc: blosc, geopandas-base: geopandas,
                tensorflow-mkl: tensorflow, python-wget: wget}

# Left out. `pip freeze` lists whatever its machine had: parts of Windows, macOS, Ubuntu and conda.
other_systems: [pywin32, pypiwin32, pywinpty, wincertstore, win-inet-pton, windows-curses, pyreadline, pyreadline3,
                comtypes, wmi, twisted-iocpsupport, python-magic-bin, tensorflow-directml-plugin, appnope, appscript,
                pyobjc, pyobjc-core, tensorflow-metal, tensorflow-deps, pkg-resources, python-apt, apturl,
                command-not-found, ubuntu-drivers-common, ubuntu-advantage-tools, unattended-upgrades, ufw,
                systemd-python, distro-info, language-selector, cupshelpers, mkl-fft, mkl-random, mkl-service, conda,
                conda-build, conda-package-handling, anaconda, anaconda-client, anaconda-navigator, menuinst,
                navigator-updater, clyent, mamba, python]

# Left out: Python has these, and what PyPI holds under their names is for Python 2, or something else.
in_python: [argparse, asyncio, collections, copy, csv, dataclasses, enum, enum34, functools, functools32, futures, glob,
            hashlib, importlib, io, itertools, json, logging, math, multiprocessing, os, pathlib, pickle, random, re,
            shutil, sqlite3, string, subprocess, subprocess32, sys, threading, time, tkinter, typing, unittest, urllib,
            uuid, warnings, wsgiref]

python_2_only: [enum34, futures, functools32, subprocess32, wsgiref]

# conda packages that are system packages, whatever PyPI holds under their names. Of an export, which lists every library
# that conda's own builds needed, only the programs are kept.
conda_programs: [ffmpeg, graphviz, git, sox, tesseract, imagemagick, openjdk, nodejs, pandoc, poppler]
conda_libraries: [glib, qt, qt-main, boost, gdb, libxml2, sqlite, zlib, tk, xz]

# conda packages that are part of every image, or that serve only conda's own builds of Python packages.
conda_plumbing: "_.*|.*_mutex|(lib)?(gcc|stdcxx|gfortran|gomp|blas|cblas|lapack|openblas)(-ng|\\d)?|(no)?mkl(-include)?\
  |intel-openmp|llvm-openmp|ca-certificates|openssl|python_abi|vc|vc14_runtime|vs20\\d\\d_runtime|ucrt|m2w64-.*|cpuonly\
  |pytorch-cuda|nb_conda(_kernels)?"

# Builds of one package, which write the same files; the fullest first. Only one of them is installed.
overlapping:
  - [opencv-contrib-python, opencv-contrib-python-headless, opencv-python, opencv-python-headless]

# Never built from source: that takes long, and needs more than a C compiler.
wheels_only: [numpy, scipy, pandas, h5py, matplotlib, pillow, scikit-learn, scikit-image, grpcio, llvmlite, numba, lxml,
              pyarrow, tokenizers, safetensors, sentencepiece, opencv-python, opencv-python-headless,
              opencv-contrib-python, opencv-contrib-python-headless, pyqt5, cryptography, dm-tree, ml-dtypes, onnx,
              xgboost, spacy, thinc, blis, statsmodels, pyzmq, tables, netcdf4, pydantic-core, contourpy, av]

# A module that setup.py imports, or a keyword that it passes, and the package that a build then needs.
build_imports: {Cython: cython, pybind11: pybind11, setuptools_scm: setuptools-scm, use_scm_version: setuptools-scm,
                pbr: pbr, cffi: cffi, cffi_modules: cffi, skbuild: scikit-build, packaging: packaging}

# What a package needs to be built, and does not say.
undeclared_build_requirements: {dlib: ["cmake<4"]}

# Packages whose top module loads next to nothing, and the module that shows whether they work.
modules: {deepface: deepface.DeepFace, retina-face: retinaface.RetinaFace, pillow: PIL.Image, matplotlib: matplotlib.pyplot,
          scipy: scipy.stats, scikit-image: skimage.transform, pyqt5: PyQt5.QtWidgets, pyqt6: PyQt6.QtWidgets,
          pyside2: PySide2.QtWidgets, pyside6: PySide6.QtWidgets, pyzbar: pyzbar.pyzbar, pycocotools: pycocotools.mask,
          tensorflow-probability: tensorflow_probability.python.distributions, seqeval: seqeval.metrics,
          # A plug-in that TensorFlow loads on request. Imported by hand, it collides with the built-in gs:// reader.
          tensorflow-io-gcs-filesystem: tensorflow}

# Modules that every image has, so that an import of one adds nothing.
in_every_image: [tensorflow, numpy, absl, h5py, six, google.protobuf, tensorboard, setuptools, pip, wheel]

# Modules of some Python's standard library that tfcert's own Python may lack.
once_in_python: [imp, distutils, asyncore, asynchat, smtpd, cgi, cgitb, imghdr, sndhdr, audioop, aifc, sunau, chunk, crypt,
                 pipes, telnetlib, lib2to3, parser, formatter, symbol, __builtin__, __main__, cPickle, cStringIO, StringIO,
                 Queue, ConfigParser, urllib2, urlparse, httplib, HTMLParser, Tkinter, commands, thread, sets, exceptions]

# What only Colab's and Kaggle's machines have. A requirements file with one is a `pip freeze` of such a machine.
hosted:
  Colab: [google-colab, colab, colabtools]
  Kaggle: [kaggle-gcp, kaggle-secrets, kaggle-session, kaggle-web-client, kaggle-datasets, learntools, bq-helper]

# Limits on what an import may bring. Earlier builds carry CUDA libraries of their own, which fail the check `one-copy`.
inferred_limits: [torch>=2]
