- insert:
    - id: unity-bridge
      name: dsh-unity-bridge
