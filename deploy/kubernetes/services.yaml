# For clients.
apiVersion: v1
kind: Service
metadata:
  name: owlet
spec:
  selector:
    app.kubernetes.io/name: owlet
  ports:
    - { name: http, port: 8080, targetPort: http }
---
# Gives each node its name. One that is draining still has results to hand over.
apiVersion: v1
kind: Service
metadata:
  name: owlet-nodes
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: owlet
  ports:
    - { name: http, port: 8080, targetPort: http }
