id: df284a82e2beb41e
domain: workload-management
difficulty: medium
tags: [kubernetes, scheduling, distributed-training]
origin: generated
stem: >-
  Two training jobs on a 16-GPU Kubernetes cluster each need 12 single-GPU pods running before they
  can begin. Each job has been given 8 GPUs, and both wait indefinitely. Which policy prevents this
  deadlock?
trap: >-
  The stall looks like a fairness or fragmentation problem, but it comes from placing the pods of a
  job one at a time.
explanation: >-
  Scheduling pods independently lets each job hold part of what it needs while waiting for the rest.
  Gang scheduling, offered by schedulers such as Volcano and Run:ai, places a group of pods together
  or leaves the whole group queued, so one job runs and the other follows.
options:
  - text: Bin packing, which fills one node before using the next
    rationale: >-
      Packing reduces fragmentation, but there are no stranded GPUs here: every one is already
      taken.
  - text: Gang scheduling, which admits the pods of a job as a unit
    correct: true
    rationale: One job receives its 12 GPUs and finishes, while the other waits without holding any.
  - text: Fair sharing, which divides the GPUs evenly between jobs
    rationale: >-
      It sounds like the cure for contention, but an even split is 8 each, the very state in which
      neither can begin.
  - text: Topology spreading, which balances pods across the nodes
    rationale: >-
      Spreading improves resilience by controlling where pods land, and still lets a job be partly
      placed.
