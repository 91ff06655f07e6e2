# Nothing here has a C type. This file asks for the module to be compiled.
