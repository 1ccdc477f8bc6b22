intents:
  file_return:
    description: submit a tax return
    examples:
      - how do i file my return
      - submit my taxes
      - I am ready to send in my 2025 declaration.
      - first year ive had to do this myself and i have all my figures in a shoebox but no idea where to actually put them in
      - start self assessment
      - can i file on paper
      - lodge annual return
      - need to declare last years income
      - do my tax online
      - file retrun
      - send in a nil return
      - where do i report my earnings
  amend_return:
    description: correct a filed return
    examples:
      - i made a mistake on my return
      - amend 2024
      - I need to correct the income I declared.
      - sent it off last week and then found another payslip down the back of the drawer so the total i gave you is wrong
      - forgot to include dividends
      - can i edit after submitting
      - fix a typo in what i filed
      - revise my declaration
      - ticked the wrong box
      - ammend return
      - resubmit with the right figures
      - left a deduction off, add it
  refund_status:
    description: ask about a tax refund
    examples:
      - wheres my tax refund
      - rebate status
      - When will my overpayment be returned?
      - your letter in april said i was due 612 back and its now nearly july and i was counting on that for the car
      - has my refund been approved
      - still no repayment
      - did you send the money you owe me
      - track my rebate
      - how long till i get tax back
      - refudn says processing
      - is my cheque in the post
      - what is delaying my payout
  pay_tax:
    description: pay tax owed
    examples:
      - pay my tax bill
      - make a payment
      - I would like to settle the 1,840 that is due.
      - ive got the money ready and just need to know which reference to use and where to send it so it lands on my record
      - can i pay by card
      - pay quarterly estimate
      - clear my balance today
      - how do i pay you
      - send my vat payment
      - pay incom tax
      - take the full amount now
      - remit what i owe for 2025
  instalments:
    description: pay tax over time
    examples:
      - cant pay it all at once
      - payment plan
      - May I pay my liability in monthly instalments?
      - business has been dreadful and theres no way i can find six thousand by january but i could manage five hundred a month
      - spread my tax debt
      - time to pay arrangement
      - split it in four
      - can i pay gradually
      - bill is more than i have
      - instalmant agreement
      - lower my monthly arrangement
      - pay off arrears over two years
  deadline:
    description: ask when tax is due
    examples:
      - when is the filing deadline
      - due date
      - By what date must the return be submitted?
      - i always get muddled between the paper date and the online one so can you tell me the last day for each this year
      - when are quarterly payments due
      - how long have i got
      - is it the 31st
      - cutoff for vat
      - last day to pay
      - dedline for companies
      - have i missed the date
      - key tax dates
  extension:
    description: ask for more time to file
    examples:
      - i need more time to file
      - extension request
      - Please extend my filing date by two months.
      - my accountant has been in hospital and has all my books so theres no chance of getting the return in on time
      - can i submit late
      - push my deadline back
      - wont have my forms by april
      - grant me a few extra weeks
      - defer my filing
      - extention pls
      - records lost in a flood need longer
      - postpone my return date
  appeal_penalty:
    description: contest a penalty
    examples:
      - appeal this fine
      - waive the penalty
      - I dispute the late-filing charge of 100.
      - i sent it on time and have the receipt to prove it but youve fined me anyway and now added interest on top
      - cancel the surcharge
      - i had a reasonable excuse
      - this penalty is unfair
      - can the fine be removed
      - object to notice p55
      - penalty apeal
      - your site was down so why should i be fined
      - first offence please let me off
  deductions:
    description: ask what can be claimed
    examples:
      - can i claim my home office
      - deductible expenses
      - Are charitable gifts tax-deductible?
      - i drive about two hundred miles a week between clients in my own car and wondered whether any of that can come off my tax
      - write off a laptop?
      - is childcare claimable
      - what can a nurse claim for
      - relief on pension contributions
      - do uniforms count
      - allowable expences
      - can i offset tuition
      - are medical bills deductible
  tax_id:
    description: get or find a taxpayer number
    examples:
      - whats my tax number
      - lost my tin
      - I need to apply for a taxpayer identification number.
      - my new employer keeps asking for some ten digit reference and i dont think ive ever been given one or if i have its gone
      - where do i find my utr
      - get a tax id
      - resend my taxpayer reference
      - new to the country need a number
      - look up my fiscal code
      - tax ref numbr
      - issue an id for my child
      - forgot my identifier
  register_business:
    description: register as self-employed or a business
    examples:
      - im going self employed
      - register a business
      - I have started trading and need to notify you.
      - been selling cakes from home since june and its turned into proper money so i suppose i should tell you officially
      - sign up as sole trader
      - register for vat
      - new company needs setting up for tax
      - just went freelance what do i do
      - enrol as an employer
      - regster my side hustle
      - opening a shop next month
      - put my partnership on your books
  explain_letter:
    description: ask what a notice means
    examples:
      - got a letter i dont understand
      - what is notice c14
      - Could you explain the statement you sent on 2 May?
      - a brown envelope came today full of codes and columns and i honestly cant tell whether you owe me or i owe you
      - what does assessment mean here
      - why did you write to me
      - translate this notice into plain english
      - do i need to act on this letter
      - confused by your mail
      - whats this compliance check leter
      - meaning of the form i received
      - it says under review what is that
out_of_scope:
  - which shares should i buy
  - recommend an accountant
  - taxes are theft
  - apply for unemployment benefit
  - renew my driving licence
  - what does the government spend it on
  - how to whistle
  - paint for a bathroom
  - my hamster escaped
  - origin of halloween
  - good podcasts on space
  - yawn
