id: 7c9765fd34253c1a
domain: troubleshooting
difficulty: hard
tags: [nvswitch, fabric-manager, drivers]
origin: generated
stem: >-
  After a driver upgrade and a reboot of an HGX A100 server, `nvidia-smi` lists its eight GPUs, but
  CUDA programs fail with error 802, `cudaErrorSystemNotReady`. Which service should the
  administrator check first?
trap: A healthy `nvidia-smi` listing is taken as proof that the GPUs are ready for CUDA work.
explanation: >-
  An eight-GPU HGX A100 connects its GPUs through NVSwitch, and CUDA cannot initialize until Fabric
  Manager has configured that fabric. The service refuses to start if it is incompatible with the
  loaded driver, so the two packages have to be upgraded together.
options:
  - text: '`nvidia-fabricmanager`'
    correct: true
    rationale: >-
      CUDA returns this error while the NVSwitch fabric is unconfigured, a common result of
      upgrading the driver alone.
  - text: '`nvidia-persistenced`'
    rationale: >-
      It keeps GPUs initialized between jobs, which sounds like readiness, but without it programs
      merely start more slowly.
  - text: '`nvidia-dcgm`'
    rationale: >-
      DCGM is the usual source of GPU health data, but it observes the devices and CUDA runs without
      it.
  - text: '`nvidia-cuda-mps-control`'
    rationale: >-
      CUDA clients do connect to this daemon when GPUs are shared through MPS, but it is optional
      and does not set up the hardware.
