apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: owlet
spec:
  serviceName: owlet-nodes
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app.kubernetes.io/name: owlet
  template:
    metadata:
      labels:
        app.kubernetes.io/name: owlet
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause before the stop, OWL_DRAIN_SECS, and time to exit.
      terminationGracePeriodSeconds: 135
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: Localhost
          localhostProfile: profiles/owlet.json
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: owlet
      containers:
        - name: owlet
          image: owlet
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: OWL_NODE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: OWL_PEERS
              value: http://{node}.owlet-nodes:8080
          envFrom:
            - configMapRef:
                name: owlet
            - secretRef:
                name: owlet
          resources:
            requests:
              cpu: "2"
              memory: 4Gi
            limits:
              memory: 6Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /ready, port: http }
            periodSeconds: 2
            timeoutSeconds: 3
          # Owlet restarts its browser itself, and keeps its contexts. A restart of the pod does not.
          livenessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 15
            timeoutSeconds: 10
            failureThreshold: 6
          lifecycle:
            # The Service stops sending calls here before the draining begins.
            preStop:
              exec:
                command: [sleep, "5"]
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: files, mountPath: /data/files }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: files
          persistentVolumeClaim:
            claimName: owlet-files
        - name: tmp
          emptyDir: {}
  # Each node's own history.
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 5Gi
