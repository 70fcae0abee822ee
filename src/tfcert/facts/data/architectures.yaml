# What each compute capability needs. Ranges are [first, last]; a missing last means "still supported".
#
#   cuda    CUDA libraries with machine code that runs on it (code for 8.0 also runs on 8.6 and 8.9)
#   ptxas   the first ptxas that knows this very capability
#   driver  first driver, and last driver branch
#
# Sources: docs.nvidia.com/datacenter/tesla/drivers/cuda-toolkit-driver-and-architecture-matrix.html and the cuDNN
# support matrices. That cuDNN 9.11 dropped Maxwell, Pascal and Volta comes from users (immich#23110). The first
# cuDNN for Blackwell lies between 9.5.1 and 9.10.2; 9.7 is not confirmed. The wheel of cuDNN 8.7 has
# kernels for Kepler, and that of 8.9 has none.
- {capability: "2.0", name: Fermi, cuda: ["3.0", "8.0"], cudnn: ["0", "0"], ptxas: "3.0", driver: ["195", "390"], listed: false}
- {capability: "2.1", name: Fermi, cuda: ["3.0", "8.0"], cudnn: ["0", "0"], ptxas: "3.2", driver: ["260", "390"], listed: false}
- {capability: "3.0", name: Kepler, cuda: ["6.0", "10.2"], cudnn: ["2", "7"], ptxas: "6.0", driver: ["331", "470"], listed: false}
- {capability: "3.5", name: Kepler, cuda: ["6.0", "11"], cudnn: ["2", "8.7"], ptxas: "6.0", driver: ["331", "470"]}
- {capability: "3.7", name: Kepler, cuda: ["6.0", "11"], cudnn: ["2", "8.7"], ptxas: "6.5", driver: ["340", "470"]}
- {capability: "5.0", name: Maxwell, cuda: ["6.5", "12"], cudnn: ["2", "9.10"], ptxas: "6.5", driver: ["340", "580"]}
- {capability: "5.2", name: Maxwell, cuda: ["6.5", "12"], cudnn: ["2", "9.10"], ptxas: "6.5", driver: ["343", "580"]}
- {capability: "6.0", name: Pascal, cuda: ["8.0", "12"], cudnn: ["5", "9.10"], ptxas: "8.0", driver: ["367.48", "580"]}
- {capability: "6.1", name: Pascal, cuda: ["8.0", "12"], cudnn: ["5", "9.10"], ptxas: "8.0", driver: ["367.48", "580"]}
- {capability: "7.0", name: Volta, cuda: ["9.0", "12"], cudnn: ["7", "9.10"], ptxas: "9.0", driver: ["384.81", "580"]}
- {capability: "7.5", name: Turing, cuda: ["9.0"], cudnn: ["7"], ptxas: "10.0", driver: ["410.48"]}
- {capability: "8.0", name: Ampere, cuda: ["11.0"], cudnn: ["8"], ptxas: "11.0", driver: ["450.51.05"]}
- {capability: "8.6", name: Ampere, cuda: ["11.0"], cudnn: ["8"], ptxas: "11.1", driver: ["455.23"]}
- {capability: "8.9", name: Ada, cuda: ["11.0"], cudnn: ["8"], ptxas: "11.8", driver: ["520.56.06"]}
- {capability: "9.0", name: Hopper, cuda: ["11.8"], cudnn: ["8.6"], ptxas: "11.8", driver: ["520.61.05"]}
- {capability: "10.0", name: Blackwell, cuda: ["12.8"], cudnn: ["9.7"], ptxas: "12.8", driver: ["570.26"]}
- {capability: "10.3", name: Blackwell, cuda: ["12.9"], cudnn: ["9.7"], ptxas: "12.9", driver: ["575.51.03"]}
- {capability: "12.0", name: Blackwell, cuda: ["12.8"], cudnn: ["9.7"], ptxas: "12.8", driver: ["570.26"]}
# These exist only in arm64 machines, where an amd64 image cannot run.
- {capability: "5.3", name: Maxwell, cuda: ["7.0", "10.2"], cudnn: ["4", "8"], ptxas: "7.0", driver: ["0"], listed: false, arm: true}
- {capability: "6.2", name: Pascal, cuda: ["8.0", "10.2"], cudnn: ["5", "8"], ptxas: "8.0", driver: ["0"], listed: false, arm: true}
- {capability: "7.2", name: Volta, cuda: ["10.0", "11"], cudnn: ["7", "8"], ptxas: "10.0", driver: ["0"], listed: false, arm: true}
- {capability: "8.7", name: Ampere, cuda: ["11.4"], cudnn: ["8"], ptxas: "11.4", driver: ["0"], listed: false, arm: true}
- {capability: "11.0", name: Blackwell, cuda: ["13.0"], cudnn: ["9.7"], ptxas: "13.0", driver: ["580"], listed: false, arm: true}
- {capability: "12.1", name: Blackwell, cuda: ["12.9"], cudnn: ["9.7"], ptxas: "12.9", driver: ["580"], listed: false, arm: true}
