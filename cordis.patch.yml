- insert:
    - id: unity-2022
      name: dsh-unity-bridge
