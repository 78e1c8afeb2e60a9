id: 3eaa2b8d885e9316
domain: administration
difficulty: hard
tags: [slurm, cgroups, gres]
origin: generated
stem: >-
  A Slurm cluster schedules GPUs as generic resources and uses the `task/cgroup` plugin. A job that
  was allocated one GPU overrides `CUDA_VISIBLE_DEVICES` and uses the other GPUs on its node. Which
  setting blocks this access?
trap: >-
  `CUDA_VISIBLE_DEVICES` is taken for an access control, although any process can change its own
  environment.
explanation: >-
  The environment variable just tells CUDA which GPUs to enumerate. With `ConstrainDevices=yes`,
  Slurm uses the job's cgroup to deny access to the device files of the GPUs in `gres.conf` that
  were not allocated to it, and the kernel enforces that.
options:
  - text: '`ConstrainCores=yes` in `cgroup.conf`'
    rationale: >-
      This is real cgroup confinement, but it pins the job to its CPU cores and leaves GPU access
      open.
  - text: '`AutoDetect=nvml` in `gres.conf`'
    rationale: >-
      It discovers the GPUs and their topology for the scheduler. Knowing about a device does not
      restrict who opens it.
  - text: '`AccountingStorageTRES=gres/gpu` in `slurm.conf`'
    rationale: >-
      Tracking GPUs enables usage reports and limits on requests, but it records allocations without
      policing the node.
  - text: '`ConstrainDevices=yes` in `cgroup.conf`'
    correct: true
    rationale: >-
      The kernel then refuses to open unallocated GPUs, whatever the job puts in its environment.
