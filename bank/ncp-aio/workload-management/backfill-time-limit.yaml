id: ea79a5327eab4d03
domain: workload-management
difficulty: medium
tags: [slurm, scheduling, backfill]
origin: generated
stem: >-
  A Slurm cluster uses backfill scheduling without preemption. Two nodes are idle, held for a large
  high-priority job that is due to start in three hours. A pending one-node job needs 40 minutes but
  was submitted with the default limit of 24 hours. Which change lets it start now?
trap: >-
  A generous time limit seems harmless, but the scheduler plans with the limit and not with the real
  running time.
explanation: >-
  Backfill starts a lower-priority job early if doing so does not delay the expected start of a
  higher-priority one. It judges that from the requested time limit, so a job that asks for one hour
  fits in a three-hour gap and one that asks for 24 does not.
options:
  - text: Resubmit it with `--begin=now`
    rationale: >-
      This sets the earliest moment at which the job is eligible. It is eligible already, and still
      appears too long for the gap.
  - text: Resubmit it with `--nice=1000`
    rationale: >-
      Adjusting priority seems relevant, but a positive nice value lowers it and moves the job
      further back.
  - text: Resubmit it with `--exclusive`
    rationale: >-
      Asking for a whole node sounds like a way to claim an idle one, but it would hold that node
      past the planned start.
  - text: Resubmit it with `--time=60`
    correct: true
    rationale: >-
      A limit of 60 minutes covers the work and guarantees that the node is free before the large
      job needs it.
