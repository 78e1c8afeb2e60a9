id: eec5cd6385876552
domain: troubleshooting
difficulty: medium
tags: [containers, pytorch, shared-memory]
origin: generated
stem: >-
  A PyTorch job runs correctly on a host. In a Docker container with default memory settings, its
  `DataLoader` workers die with a bus error, although the host has plenty of free RAM. With
  `num_workers=0` the job runs, slowly. Which `docker run` flag addresses the cause?
trap: >-
  Free RAM on the host is taken to rule out a shortage, but the container's `/dev/shm` has a small
  limit of its own.
explanation: >-
  `DataLoader` workers hand batches to the main process through shared memory. Docker gives a
  container a 64 MB `/dev/shm` by default, and a worker that writes past it receives `SIGBUS`.
  Raising the size, or using `--ipc=host`, removes the bottleneck.
options:
  - text: '`--memory=64g`'
    rationale: >-
      It looks like a grant of more memory, but it imposes a cap where there was none and leaves
      `/dev/shm` as it was.
  - text: '`--cpus=16`'
    rationale: >-
      Workers do compete for processors, but a lack of CPU time would slow them down instead of
      crashing them.
  - text: '`--shm-size=16g`'
    correct: true
    rationale: This enlarges the shared memory area through which the workers pass their tensors.
  - text: '`--pids-limit=4096`'
    rationale: >-
      Each worker is a process, but reaching a process limit makes the fork fail and does not raise
      a bus error.
