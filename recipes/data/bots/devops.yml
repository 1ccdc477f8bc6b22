intents:
  deploy:
    description: release a version
    examples:
      - ship api to prod
      - deploy v2.4.1
      - Please release the checkout service to staging.
      - qa signed off on the search branch an hour ago and the freeze is over so lets get it out to production before people leave
      - push main live
      - can you roll out the new worker image
      - promote build 881
      - canary the frontend at 10%
      - put my branch on dev3
      - deplyo billing
      - send it to eu-west
      - hotfix needs to go out now
  rollback:
    description: return to an earlier version
    examples:
      - roll back api
      - Revert production to the previous release, please.
      - undo that deploy
      - error rate went through the roof the moment 3.2 landed so get us back on whatever we were running this morning
      - go back to 1.9.7
      - back out the last release
      - restore last known good
      - can we unship that
      - new version is bad pull it
      - rollbak payments
      - return staging to yesterdays build
      - abort the canary and revert
  deploy_status:
    description: ask about a release
    examples:
      - is my deploy done
      - what version is on prod
      - Has the rollout to staging finished?
      - i merged about half an hour ago and cant tell whether the change is actually live yet or still working through the regions
      - rollout progress
      - did 4.0 go out
      - how many pods are on the new image
      - who released last
      - which commit is in dev
      - deploy staus
      - is the canary still going
      - when did auth last ship
  restart:
    description: restart a service
    examples:
      - bounce nginx
      - restart worker-3
      - Could you reboot the staging database?
      - the queue consumer has wedged itself again and isnt picking anything up, a kick usually sorts it so please give it one
      - cycle the pods
      - turn redis off and on
      - rolling restart of api
      - kill and relaunch the scheduler
      - recycle the app pool
      - restrat grafana
      - power cycle node 7
      - search is hung, reboot it
  scale:
    description: change the number of instances
    examples:
      - scale web to 12
      - more replicas
      - Please reduce the workers to two overnight.
      - marketing is sending the big email at nine and last time we fell over so lets double capacity on the storefront beforehand
      - add three nodes
      - take preview down to zero instances
      - bump max pods to 40
      - we need more consumers
      - shrink the cluster
      - scael up api
      - can you halve the fleet
      - set autoscaler min 5
  logs:
    description: fetch logs
    examples:
      - logs for auth
      - tail the gateway
      - Show me the last 200 lines from the payment service.
      - a customer got a 500 at about 14:07 and i want to see what the backend printed around then, request id is 9f3a
      - grep timeout in worker output
      - any stack traces in the past hour
      - dump stderr from that pod
      - what did cron write last night
      - pull nginx access log
      - lgos pls
      - stream container output
      - find error lines for user 4412
  metrics:
    description: show performance figures
    examples:
      - cpu on db1
      - What is the p99 latency for checkout?
      - memory graph
      - site feels sluggish to me and id like to see request rate and response times over the last six hours compared with yesterday
      - how full is the disk
      - error rate now
      - show queue depth
      - rps on the edge
      - is load high on the workers
      - cache hit raito
      - chart connections since noon
      - how much ram is search using
  silence_alert:
    description: mute an alert
    examples:
      - mute the disk alert
      - snooze 2h
      - Please suppress notifications for db2 during maintenance.
      - we know about the cert warning and its being handled tomorrow so can you stop it paging everybody every five minutes tonight
      - shut that alarm up
      - silence staging till monday
      - no pages for the batch host
      - can you quiet highlatency
      - pause alerting on kafka
      - silance it
      - that monitor is flapping hush it
      - downtime the check for 30 min
  declare_incident:
    description: open an incident
    examples:
      - open a sev1
      - We have a customer-facing outage; please declare an incident.
      - start incident
      - logins are failing for everybody and support is getting flooded so we need a war room and a channel and people paged right now
      - raise a p2 for slow checkout
      - this is an outage make it official
      - spin up an incident bridge
      - kick off major incident process
      - create inc for data lag
      - declair sev 3
      - prod is down sound the alarm
      - can we get an incident going for dns
  who_on_call:
    description: ask who is on call
    examples:
      - whos on call
      - oncall for database?
      - Who is covering the platform rota this weekend?
      - need to ask somebody about the message broker and its after hours so who has the pager for that team at the moment
      - am i on next week
      - show the rotation
      - who is secondary tonight
      - when does priyas shift end
      - current responder
      - who do i wake for netwrok stuff
      - pager schedule for december
      - which sre is on duty
  rerun_pipeline:
    description: run a CI job again
    examples:
      - rerun the build
      - retry ci
      - Could you trigger the failed tests again on PR 512?
      - that integration job died on a network blip and has nothing to do with my change so just give it another go
      - kick the pipeline
      - run it again without cache
      - flaky test, retest
      - requeue job 9921
      - restart the lint step
      - re run nightley
      - one more try on the e2e suite
      - retrigger checks
  rotate_secret:
    description: replace a credential
    examples:
      - rotate the db password
      - new api key
      - Please reissue the signing key for the auth service.
      - someone pasted the production token into a public channel so we need to invalidate it and get a fresh one into the vault
      - roll the webhook secret
      - regenerate ssh deploy keys
      - creds leaked replace them
      - can you cycle the service account key
      - that token is 90 days old renew it
      - rotat secrets for staging
      - swap out the smtp credentials
      - issue a fresh client secret and kill the old
out_of_scope:
  - review my pull request
  - tabs or spaces
  - explain what a monad is
  - estimate this story
  - order me a new laptop
  - write the q3 roadmap
  - whos bringing cake
  - how long do parrots live
  - my knee clicks
  - best beach in portugal
  - grout or silicone
  - haha nice
