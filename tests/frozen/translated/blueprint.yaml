code: NET-2
title: Networks
domains:
  - {id: network, was: [lan, wan]}
