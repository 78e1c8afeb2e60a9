id: e152c0f97b87a384
domain: installation
difficulty: medium
tags: [kubernetes, gpu-operator, helm]
origin: generated
stem: >-
  The GPU nodes of a Kubernetes cluster boot from an OS image that includes the NVIDIA kernel
  modules and `nvidia-smi`, but no other NVIDIA software. The GPU Operator should keep what is there
  and deploy the rest of the stack. Which Helm value expresses this?
trap: >-
  The driver and the Container Toolkit are treated as one package, although the chart controls them
  separately.
explanation: >-
  By default the GPU Operator runs the driver as a container on each GPU node. Where the host
  already has a driver, `driver.enabled=false` leaves it in charge, and the Operator still deploys
  the Container Toolkit, the device plugin and monitoring.
options:
  - text: '`toolkit.enabled=false`'
    rationale: >-
      This suits hosts that already have the Container Toolkit configured. These nodes lack it, so
      the Operator has to supply it.
  - text: '`driver.enabled=false`'
    correct: true
    rationale: >-
      The kernel modules and `nvidia-smi` come with the driver, so that is the one component to
      skip.
  - text: '`nfd.enabled=false`'
    rationale: >-
      It also avoids a duplicate install, but of Node Feature Discovery, for clusters where that is
      already running.
  - text: '`devicePlugin.enabled=false`'
    rationale: >-
      The name sounds like the hardware layer, but the plugin is what advertises GPUs to Kubernetes,
      and the image does not provide it.
