# See docs/deployment.md for the secret, the seccomp profile and the storage that these need.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - statefulset.yaml
  - services.yaml
  - files.yaml
  - scaling.yaml
  - network-policy.yaml
configMapGenerator:
  - name: owlet
    literals:
      - OWL_MAX_CONTEXTS=40
      - OWL_DRAIN_SECS=120
      - OWL_LOG_FORMAT=json
images:
  - name: owlet
    newName: registry.example/owlet
    newTag: 0.1.0
