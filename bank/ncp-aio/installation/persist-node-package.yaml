id: 8fbc31998dccf652
domain: installation
difficulty: medium
tags: [base-command-manager, provisioning]
origin: generated
stem: >-
  In a Base Command Manager cluster with default provisioning settings, a package installed with
  `apt` on a compute node is gone after the node reboots. Where should the package be installed so
  that it persists on every node in that category?
trap: >-
  Compute nodes are treated as standalone servers, although their disks are synchronized from a
  central copy at boot.
explanation: >-
  A node is provisioned from the software image assigned to its category, and local changes outside
  the exclude lists are overwritten at boot. Install the package into that image, for example with
  `cm-chroot-sw-img`, then reboot the nodes or run `imageupdate`.
options:
  - text: In the root file system of the active head node
    rationale: >-
      The head node stores the images, but in separate directory trees. Its own packages are not
      copied to compute nodes.
  - text: In the root file system of each node within the category
    rationale: >-
      A parallel shell makes this quick, and it works until the next boot, when synchronization
      removes the package again.
  - text: In the node-installer environment used during boot
    rationale: >-
      Every node does run this environment, but just to provision the disk. Its packages are not
      part of the system that then starts.
  - text: In the software image configured for the category
    correct: true
    rationale: >-
      Nodes are synchronized to this image, so whatever it contains is present after each
      provisioning.
