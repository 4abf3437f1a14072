# An import whose configuration the plan writes.
# plan: -generate-config-out=generated.tf

import {
  to = terraform_data.found
  id = "found"
}
