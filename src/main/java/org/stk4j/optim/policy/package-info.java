/** What the next evaluation is for, and the search for its point. */
@NullMarked
package org.stk4j.optim.policy;

import org.jspecify.annotations.NullMarked;
