id: 45523a900602dea2
domain: installation
type: multiple
difficulty: easy
tags: [containers, container-toolkit, drivers]
origin: generated
stem: >-
  A new Linux GPU server already has Docker Engine. It must run an NGC PyTorch image with GPU
  acceleration. Which components have to be installed on the host? Choose two.
trap: >-
  The host is assumed to need the same CUDA software as the application, although the image brings
  its own.
explanation: >-
  The image holds the CUDA libraries, cuDNN and the framework. The host supplies the driver, whose
  kernel modules control the GPU, and the NVIDIA Container Toolkit, which makes the devices and
  driver libraries available inside the container.
options:
  - text: The NVIDIA GPU driver
    correct: true
    rationale: >-
      Containers share the host's kernel, so the kernel modules for the GPU have to be loaded there.
  - text: The NVIDIA CUDA Toolkit
    rationale: >-
      It is needed to compile CUDA code directly on the host, but the image carries its own copy.
  - text: The NVIDIA cuDNN library
    rationale: PyTorch does depend on it, and for that reason it is packaged inside the container.
  - text: The NVIDIA Container Toolkit
    correct: true
    rationale: >-
      It lets Docker inject the GPU device files and the matching driver libraries when a container
      starts.
  - text: The NVIDIA Kubernetes device plugin
    rationale: >-
      It advertises GPUs to the kubelet in a cluster. A standalone Docker host has no use for it.
