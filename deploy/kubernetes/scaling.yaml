apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: owlet
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: owlet }
  minReplicas: 3
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 60 }
    - type: Resource
      resource:
        name: memory
        target: { type: Utilization, averageUtilization: 70 }
  behavior:
    # A node that goes takes its open contexts with it, so they go seldom, and one at a time.
    scaleDown:
      stabilizationWindowSeconds: 1800
      policies:
        - { type: Pods, value: 1, periodSeconds: 600 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: owlet
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: owlet
