# The driver that came with each CUDA release on Linux x86_64, oldest first.
# Source: CUDA Toolkit release notes, "CUDA Toolkit and Corresponding Driver Versions". From 13.2 on only the
# branch is known. There was no toolkit 12.7; driver 565 reports that level.
drivers:
  "7.0": "346.46"
  "7.5": "352.31"
  "8.0": "367.48"
  "9.0": "384.81"
  "9.1": "390.46"
  "9.2": "396.26"
  "10.0": "410.48"
  "10.1": "418.39"
  "10.2": "440.33"
  "11.0": "450.51.05"
  "11.1": "455.23"
  "11.2": "460.27.03"
  "11.3": "465.19.01"
  "11.4": "470.42.01"
  "11.5": "495.29.05"
  "11.6": "510.39.01"
  "11.7": "515.43.04"
  "11.8": "520.61.05"
  "12.0": "525.60.13"
  "12.1": "530.30.02"
  "12.2": "535.54.03"
  "12.3": "545.23.06"
  "12.4": "550.54.14"
  "12.5": "555.42.02"
  "12.6": "560.28.03"
  "12.7": "565"
  "12.8": "570.26"
  "12.9": "575.51.03"
  "13.0": "580.65.06"
  "13.1": "590.44.01"
  "13.2": "595"
  "13.3": "610"
  "13.4": "615"
  "13.5": "620"

# The CUDA release that brought each version of PTX, oldest first.
# Source: the release history in NVIDIA's PTX manual. From 9.3 on, the numbering is taken to go on as before.
ptx: {"4.2": "7.0", "4.3": "7.5", "5.0": "8.0", "6.0": "9.0", "6.1": "9.1", "6.2": "9.2", "6.3": "10.0", "6.4": "10.1",
      "6.5": "10.2", "7.0": "11.0", "7.1": "11.1", "7.2": "11.2", "7.3": "11.3", "7.4": "11.4", "7.5": "11.5",
      "7.6": "11.6", "7.7": "11.7", "7.8": "11.8", "8.0": "12.0", "8.1": "12.1", "8.2": "12.2", "8.3": "12.3",
      "8.4": "12.4", "8.5": "12.5", "8.6": "12.7", "8.7": "12.8", "8.8": "12.9", "9.0": "13.0", "9.1": "13.1",
      "9.2": "13.2", "9.3": "13.3", "9.4": "13.4", "9.5": "13.5"}

# From CUDA 11 on, one driver runs every minor release of a major, except that it cannot compile newer PTX.
# Source: docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
floors:
  "11": {linux: "450.80.02", windows: "452.39"}
  "12": {linux: "525.60.13", windows: "527.41"}
  "13": {linux: "580.65.06", windows: "580"}

# The soname versions of the libraries that TensorFlow loads before it lists a GPU. A row holds from its release
# up to the next row. Before 10.1 each library carried the toolkit's own version, written here as "toolkit".
# Source: the wheels; tensorflow#49167 for cuSOLVER in 11.0.
sonames:
  "7.0": {cudart: toolkit, cublas: toolkit, cufft: toolkit, curand: toolkit, cusolver: toolkit, cusparse: toolkit}
  "10.1": {cudart: toolkit, cublas: "10", cufft: "10", curand: "10", cusolver: "10", cusparse: "10"}
  "11.0": {cudart: "11.0", cublas: "11", cublasLt: "11", cufft: "10", curand: "10", cusolver: "10", cusparse: "11"}
  "11.1": {cudart: "11.0", cublas: "11", cublasLt: "11", cufft: "10", curand: "10", cusolver: "11", cusparse: "11"}
  "12.0": {cudart: "12", cublas: "12", cublasLt: "12", cufft: "11", cusolver: "11", cusparse: "12"}
  "13.0": {cudart: "13", cublas: "13", cublasLt: "13", cufft: "12", cusolver: "12", cusparse: "12"}
