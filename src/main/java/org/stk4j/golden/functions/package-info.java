/** Our functions under STK's names, called on workspaces, and how their outputs are compared. */
@NullMarked
package org.stk4j.golden.functions;

import org.jspecify.annotations.NullMarked;
