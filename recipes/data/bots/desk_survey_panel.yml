intents:
  start_survey:
    description: begin a questionnaire
    examples:
      - start the coffee survey
      - im ready for study 88
      - can i do the one about commuting now
      - open the brightco questionnaire
      - i have 10 minutes so lets do streaming habits
      - fire away with the monday poll
  pause_survey:
    description: stop for now
    examples:
      - pause the commuting one
      - i will finish study 88 on monday
      - can i take a break at question 7
      - save my place in the coffee survey
      - need 10 minutes away from this brightco thing
      - hold streaming habits until tonight
  resume_survey:
    description: continue an unfinished survey
    examples:
      - resume study 88
      - carry on from question 7
      - can i pick up the coffee one where i stopped
      - im back to finish brightco
      - reopen my half done monday poll
      - lets get through the rest of commuting
  skip_question:
    description: pass over a question
    examples:
      - skip question 7
      - i would rather not say my income
      - can i leave the brightco bit blank
      - pass on the coffee brand one
      - next please im not answering about commuting
      - do i have to fill in number 12
  change_answer:
    description: revise an answer
    examples:
      - change question 7 to agree
      - i said coffee but meant tea
      - can i redo number 12
      - my commuting figure should be 10 minutes
      - go back i rated brightco wrongly
      - fix what i put on monday
  clarify:
    description: explain a question
    examples:
      - what does question 7 mean
      - does commuting include the school run
      - i dont get number 12
      - reword the brightco one
      - is decaf counted as coffee here
      - define streaming for me
  how_long:
    description: length of a survey
    examples:
      - how long is study 88
      - will the coffee one take over 10 minutes
      - number of questions in the monday poll
      - is there much more after number 12
      - i need to know if brightco is a quick one
      - estimate the time for streaming habits
  why_screened_out:
    description: reason for disqualification
    examples:
      - why was i kicked from study 88
      - what ruled me out of the coffee survey
      - was question 7 the reason i got dropped
      - explain my not qualifying for brightco
      - how come commuting said im not a fit
      - screened out monday and id like the cause
  incentive:
    description: what a survey pays
    examples:
      - what does study 88 pay
      - is brightco worth 500 points
      - reward for the commuting one
      - do i get anything for 10 minutes on coffee
      - tell me whats in it for me on the monday poll
      - how much would streaming habits earn
  credit_missing:
    description: reward not received
    examples:
      - no points for the coffee survey
      - finished study 88 and got nothing
      - where are my 500 from monday
      - can you add what brightco owes me
      - commuting was never credited
      - i did streaming habits unpaid it seems
  claim_voucher:
    description: exchange earnings
    examples:
      - turn 500 points into a voucher
      - i want a coffee gift card with my earnings
      - can i cash in what brightco paid
      - claim the streaming code
      - spend my study 88 reward on cinema tickets
      - send me a 10 pound coupon from my total
  anonymity:
    description: who sees answers
    examples:
      - will brightco see my name
      - who reads my question 7 reply
      - is study 88 confidential
      - i worry my boss could trace the commuting answers
      - tell me where the coffee data goes
      - can the monday poll identify me
  erase_responses:
    description: delete given answers
    examples:
      - erase my study 88 responses
      - i dont want brightco keeping what i said
      - can you wipe mondays answers
      - destroy everything i told you on coffee
      - remove my commuting data
      - purge my streaming habits submission
  invite_frequency:
    description: how often to be invited
    examples:
      - only invite me on mondays
      - send more surveys like the coffee one
      - can brightco ask me less often
      - 12 invitations a week is too many
      - cap it at 7 a month
      - i could handle a poll every day
  leave_panel:
    description: quit altogether
    examples:
      - take me off the panel
      - study 88 was my last ever
      - can i end my membership monday
      - close my profile and keep the 500 points
      - im done with surveys for good after brightco
      - resign me as a respondent
  see_results:
    description: view findings
    examples:
      - results of the coffee survey
      - how did others answer question 7
      - is the study 88 report out
      - show the commuting findings
      - curious what share liked brightco
      - which option won the monday poll
out_of_scope:
  - design a survey for my thesis
  - is brightco a good stock
  - what should i answer to look clever
  - how to patch a tent
  - tallest waterfall in peru
  - my knee clicks
