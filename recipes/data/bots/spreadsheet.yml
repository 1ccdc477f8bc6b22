intents:
  sort_rows:
    description: put rows in order
    examples:
      - sort by date
      - a to z
      - Please order the table by revenue, highest first.
      - the names are all over the place and id like them alphabetical by surname and then by first name where two are the same
      - biggest at the top
      - arrange oldest to newest
      - rank rows by score
      - can you reorder on column d
      - descending price
      - srot by city
      - cheapest first
      - put these in chronological order
  filter_rows:
    description: show only matching rows
    examples:
      - only show unpaid
      - filter to 2025
      - Display just the rows where the region is North.
      - there are nine thousand lines here and i only care about the ones assigned to fatima that are still open, hide the rest for now
      - just orders over 500
      - hide the completed ones
      - narrow to germany
      - can i see only blanks in c
      - exclude cancelled from view
      - fliter by status
      - view march entries only
      - limit to vip customers
  sum:
    description: add up values
    examples:
      - total column b
      - add these up
      - What is the sum of January's expenses?
      - i need one number at the bottom that tells me how much we spent altogether across all of these receipts
      - sum d2 to d90
      - grand total
      - how much does it all come to
      - tally the hours
      - autosum
      - totla the sales
      - put a total under each month
      - combined amount for q1
  average:
    description: work out a mean
    examples:
      - average of column f
      - mean score
      - What is the average order value?
      - ive got marks for thirty pupils and want to know what the typical one got, you know add them and divide by how many
      - avg c2:c40
      - whats the mean excluding zeros
      - average per day
      - put the class mean in g1
      - how much on average
      - averge the temps
      - arithmetic mean of these
      - mean wait time please
  lookup:
    description: fetch matching values from another table
    examples:
      - vlookup the price
      - match ids to names
      - Please pull each customer's email from the other sheet.
      - tab one has product codes and tab two has codes with descriptions and i want the right description to appear beside each code
      - bring in the rate from the rates table
      - index match help
      - find the manager for each employee from sheet2
      - join these on sku
      - xlookup
      - look up postcode from the adress list
      - cross reference with the master tab
      - fetch the cost that goes with this code
  make_chart:
    description: draw a chart
    examples:
      - bar chart of sales
      - graph this
      - Could you plot temperature against time?
      - my boss doesnt read tables so i need some sort of picture showing how each team did month by month over the year
      - pie by category
      - visualise the trend
      - scatter of height and weight
      - draw a histogram
      - turn a1:c12 into a line graph
      - make a chrat
      - id like to see this as columns on a plot
      - add a sparkline
  pivot:
    description: summarise by group in a pivot table
    examples:
      - pivot by region
      - Create a pivot table of spend per department.
      - crosstab
      - i want products down the side and months across the top with the figures rolled up in the middle, from this long list
      - summary table grouped by rep
      - break it down by year and category
      - can you pivot this
      - group by supplier with subtotals
      - count per status per team
      - piviot table
      - roll up by quarter
      - two way table of age band and answer
  dedupe:
    description: remove duplicate rows
    examples:
      - remove duplicates
      - dedupe
      - Please keep only one row per email address.
      - i pasted two mailing lists together and now loads of people are in there twice or even three times which i dont want
      - get rid of repeats
      - unique rows only
      - same invoice appears multiple times clean it
      - drop the doubles
      - can you strip identical lines
      - delete dupicates
      - keep first occurrence
      - no repeated ids
  insert_column:
    description: add a column
    examples:
      - add a column after b
      - new column
      - Please insert a column called Notes.
      - i forgot to leave space for phone numbers so i need an empty one squeezed in between name and address
      - two more columns on the left
      - make room for a status field
      - insert col
      - can i get a blank column here
      - put a new one before total
      - add colum for vat
      - need an extra field at the end
      - another column please
  delete_column:
    description: remove a column
    examples:
      - delete column e
      - drop the notes column
      - Please remove columns H through K.
      - we dont collect fax numbers any more so that whole field can go, its just taking up room on the printout
      - get rid of the empty columns
      - lose the id field
      - i dont need c
      - can you take out the last col
      - scrap middle name entirely
      - delte this column
      - kill the helper columns
      - remove col aa
  highlight:
    description: colour cells by a rule
    examples:
      - make negatives red
      - conditional formatting
      - Highlight any date that is overdue.
      - id like a row to go green by itself whenever the status says done so i can see at a glance whats left
      - shade values above 100
      - heatmap these
      - colour the top ten
      - can blanks turn yellow
      - traffic lights on the scores
      - higlight duplicates in orange
      - flag low stock in amber
      - tint cells containing urgent
  fix_formula:
    description: repair a formula error
    examples:
      - "why do i get #REF"
      - formula broken
      - "This cell shows #DIV/0! and I cannot see why."
      - it worked fine in the first row but when i dragged it down everything under it turned into errors or the wrong answer
      - circular reference warning
      - my if statement returns false for everything
      - debug g7
      - whats wrong with this sumif
      - "#NAME? everywhere"
      - fromula shows as text
      - says too few arguments
      - n/a all down the column fix it
out_of_scope:
  - make me a slide deck
  - is this a good business idea
  - how much is the office subscription
  - write a cover letter
  - who invented spreadsheets
  - my mouse is double clicking
  - lasagne for eight
  - why is the sky orange tonight
  - dog ate a sock
  - learn to surf
  - whats a haiku
  - cheerio
