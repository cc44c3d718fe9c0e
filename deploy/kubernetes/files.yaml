# Saved profiles, uploads and downloads, which all nodes share.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: owlet-files
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 20Gi
